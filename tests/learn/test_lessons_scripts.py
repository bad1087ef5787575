"""Each lesson's script, checked against the rules engine."""

import re

import pytest

from euchre import Move
from euchre.cards import card_name, deck, left_bower, power, right_bower, suit_name, suit_of
from euchre.hand import winning_play
from euchre_site.learn.lessons.course import LESSONS
from euchre_site.learn.lessons.script import LEARNER, NAMES, Ask, Say, Watch, WhoScores, WhoTakes
from euchre_site.learn.lessons.staging import stage, walk

CARDS = {card_name(card): card for card in deck()}
CARD = "|".join(CARDS)
WHO = "|".join(NAMES)
SUIT = "club|diamond|heart|spade"


def stops():
    """Each beat that waits, with its hand and what the page is sent for it."""
    for lesson in LESSONS:
        for scene in lesson.scenes:
            waiting = [(beat, hand) for beat, hand in walk(scene) if not isinstance(beat, Watch)]
            for (beat, hand), stop in zip(waiting, stage(scene)["stops"], strict=True):
                yield beat, hand, stop


STOPS = list(stops())
TURNS = [each for each in STOPS if isinstance(each[0], Ask)]


def held(hand, suit):
    return [card for card in hand.held[LEARNER] if suit_of(card, hand.trump) == suit]


def plays(hand):
    return hand.trick or hand.tricks[-1].plays


def led(hand):
    return suit_of(plays(hand)[0][1], hand.trump)


def cards(hand):
    return [move.cards[0] for move in hand.legal_moves()]


def winners(hand):
    """The legal cards that would be the best in the trick so far."""
    tried = [winning_play((*hand.trick, (LEARNER, card)), hand.trump) for card in cards(hand)]
    return [card for seat, card in tried if seat == LEARNER]


def lowest(among, hand):
    least = min(power(card, hand.trump) for card in among)
    return [card for card in among if power(card, hand.trump) == least]


def alone_in_suit(hand):
    return [card for card in cards(hand) if held(hand, suit_of(card, hand.trump)) == [card]]


TASKS = {
    "Tap the card that wins|Take the trick|Beat the ace.*": winners,
    "Follow suit|Play a card that is allowed|Check your hand.*|Play your last card": cards,
    "Win with (the lower one|your lowest trump)": lambda hand: lowest(winners(hand), hand),
    "Throw away your lowest card|Discard your weakest card": lambda h: lowest(cards(h), h),
    "Discard to empty a suit": alone_in_suit,
    "Lead the left bower": lambda hand: [left_bower(hand.trump)],
    "Lead the right bower": lambda hand: [right_bower(hand.trump)],
}


def test_there_are_ten_lessons_and_every_scene_ends_with_words():
    assert len({lesson.slug for lesson in LESSONS}) == 10
    assert all(isinstance(scene.beats[-1], Say) for each in LESSONS for scene in each.scenes)


def test_every_tap_on_a_turn_is_the_right_one_or_has_a_reply():
    for ask, hand, stop in TURNS:
        legal = hand.legal_moves()
        assert hand.turn == LEARNER and stop["legal"] == [str(move) for move in legal]
        dimmed = set(hand.held[LEARNER]) - {card for move in legal for card in move.cards}
        assert {stop["right"], *stop["replies"]} == {*stop["legal"], *dimmed}, ask.task
        assert stop["right"] not in stop["replies"]
        assert set(ask.wrong.values()) <= set(stop["replies"].values()), ask.task
        for card in dimmed if hand.phase == "play" else ():
            assert stop["replies"][card].endswith(hand.why_not(Move.parse(f"play {card}")))


def test_the_card_that_a_lesson_wants_is_the_only_one_that_does_what_it_asks():
    for ask, hand, stop in TURNS:
        if hand.phase not in ("play", "discard"):
            continue
        if named := re.fullmatch(f"Lead your ({CARD})", ask.task):
            meant = [CARDS[named[1]]]
        else:
            (meant,) = (find(hand) for task, find in TASKS.items() if re.fullmatch(task, ask.task))
        assert meant == [stop["right"].split()[1]], ask.task


def test_a_lesson_bids_as_it_tells_the_learner_to():
    def strong(hand, suit):
        mine = [*hand.held[LEARNER], *[hand.deal.upcard] * (hand.deal.dealer == LEARNER)]
        trumps = [card for card in mine if suit_of(card, suit) == suit]
        return len(trumps) >= 3 and right_bower(suit) in trumps

    bids = [each for each in TURNS if each[1].phase.startswith("round")]
    assert len(bids) == 5
    for _, hand, stop in bids:
        suits = {move.suit for move in hand.legal_moves() if move.suit and strong(hand, move.suit)}
        assert suits == set(stop["right"].split()[1:2])


def test_a_question_is_asked_before_its_answer_shows_and_the_engine_gives_that_answer():
    for lesson in LESSONS:
        for staged in map(stage, lesson.scenes):
            for stop in staged["stops"]:
                coming = staged["events"][stop["after"] :]
                if stop.get("task") == "Who takes this trick?":
                    assert (coming[0]["kind"], NAMES[coming[0]["seat"]]) == ("take", stop["right"])
                if stop.get("task") == "How many points?":
                    assert stop["right"] == f"{coming[0]['points'][0]} for us"
                if "answers" in stop:
                    assert {stop["right"], *stop["replies"]} == set(stop["answers"])


def is_lower(hand, card, who, best):
    same_suit = suit_of(CARDS[card], hand.trump) == suit_of(CARDS[best], hand.trump)
    lower = power(CARDS[card], hand.trump) < power(CARDS[best], hand.trump)
    return same_suit and lower and (NAMES.index(who), CARDS[best]) in plays(hand)


def is_trump(hand, card):
    return suit_of(CARDS[card], hand.trump) == hand.trump


CLAIMS = {
    f"({WHO}) takes? (?:it|the trick|this one|the first)": lambda hand, who: (
        NAMES[hand.tricks[-1].winner] == who
    ),
    f"({WHO}) led a ({SUIT})": lambda hand, who, suit: (
        (NAMES[plays(hand)[0][0]], led(hand)) == (who, suit[0].upper())
    ),
    "and you have (one|none)": lambda hand, n: bool(held(hand, led(hand))) == (n == "one"),
    f"(?:You have|With) no ({SUIT})s": lambda hand, suit: not held(hand, suit[0].upper()),
    f"(?<!If )(?i:({SUIT}))s (?:. )?is (?:still )?trump": lambda hand, suit: (
        suit_name(hand.trump) == f"{suit.lower()}s"
    ),
    f"The ({CARD}) is lower than ({WHO})’s ({CARD})": is_lower,
    f"The ({CARD}) loses to \\w+’s ({CARD})": lambda hand, card, best: (
        is_trump(hand, best) and not is_trump(hand, card)
    ),
    f"The ({CARD}) is not a ({SUIT})": lambda hand, card, suit: (
        suit_of(CARDS[card], hand.trump) not in (led(hand), hand.trump)
        and led(hand) == suit[0].upper()
    ),
    f"The ({CARD}) is a trump": is_trump,
    f"The ({CARD}) is the right bower": lambda hand, card: CARDS[card] == right_bower(hand.trump),
    "(?:Yes,|for) ([124]) points?": lambda hand, points: hand.points == (int(points), 0),
    "[Yy]our team (?:took|has) (\\w+) tricks": lambda hand, number: (
        hand.tricks_won[0] == ["three", "four", "five"].index(number) + 3
    ),
    "each team has two tricks": lambda hand: hand.tricks_won == (2, 2),
    "named trump and took ([0-5])": lambda hand, n: hand.tricks_won[hand.maker % 2] == int(n),
    "You’re the dealer|you’re the dealer": lambda hand: hand.deal.dealer == LEARNER,
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_what_a_lesson_says_of_the_table_is_true(claim):
    checked = 0
    for _, hand, stop in STOPS:
        for text in (stop["text"], *stop.get("replies", {}).values()):
            for found in re.finditer(claim, text):
                assert CLAIMS[claim](hand, *found.groups()), text
                checked += 1
    assert checked


def test_a_card_that_is_said_to_win_as_well_would_have():
    said = [
        (hand, move.split()[1])
        for _, hand, stop in TURNS
        for move, reply in stop["replies"].items()
        if "would win" in reply
    ]
    assert said
    for hand, card in said:
        rivals = [other for seat in (1, 2, 3) for other in hand.held[seat] if not hand.trick]
        assert len(hand.trick) in (0, 3) and card in winners(hand)
        assert all(power(other, hand.trump) < power(card, hand.trump) for other in rivals)


def test_the_words_fit_a_small_phone():
    for beat, hand, stop in STOPS:
        beside_buttons = isinstance(beat, WhoTakes | WhoScores) or "pass" in stop.get("legal", ())
        for text in (stop["text"], *stop.get("replies", {}).values()):
            assert len(text) <= (100 if beside_buttons or hand.over else 130), text
