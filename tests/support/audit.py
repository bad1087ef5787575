"""Checks of what a server said, against the match record and the rules library."""

import json
import re

from euchre import Deal, Match, Rules

CARD = re.compile(r"\b(?:[789TJQKA][CDHS]|BB)\b")


def replay(record):
    """The match at each `seq`, from 0 to its end. Fails unless the record is legal and complete."""
    match = Match(Rules.parse(record["rules"]))
    positions = []
    for hand in record["hands"]:
        before = match.score
        match = match.deal(Deal.parse(hand))
        for made in hand["moves"]:
            positions.append(match)
            assert made["seat"] == match.turn
            match = match.apply(made["move"])
        assert [now - then for now, then in zip(match.score, before, strict=True)] == hand["points"]
    assert match.over
    assert list(match.score) == record["score"]
    return [*positions, match]


def movers(record):
    """For each seat, every `by` that its moves have."""
    moves = [made for hand in record["hands"] for made in hand["moves"]]
    return [{made["by"] for made in moves if made["seat"] == seat} for seat in range(4)]


def cards_named(state):
    """Every card anywhere in a state, even inside a sentence, except in the last scored hand."""
    view = state["view"] and {**state["view"], "previous": None}
    # A match's id is random text, which may spell a card.
    return set(CARD.findall(json.dumps({**state, "match": None, "view": view})))


def cards_seen(record, seat, seq):
    """What this seat has seen of the hand in play after `seq` moves, from the record alone."""
    for hand in record["hands"]:
        if seq < len(hand["moves"]):
            break
        if hand is not record["hands"][-1]:
            seq -= len(hand["moves"])
    moves = [made["move"].split() for made in hand["moves"][:seq]]
    played = {words[1] for words in moves if words[0] == "play"}
    return {hand["upcard"], *played, *([] if seat is None else hand["hands"][seat])}
