"""Hands that were recorded elsewhere replay here, to the same points."""

import json

from euchre import Deal, Match, Rules
from tests.euchre.positions import after
from tests.support.samples import sample


def test_recorded_hands_score_as_they_did():
    records = list(map(json.loads, sample("recorded-hands.jsonl").read_text().splitlines()))
    assert any(record["rules"] for record in records)
    for record in records:
        match = Match(Rules.parse(record["rules"])).deal(Deal.parse(record))
        match = after(match, *record["moves"])
        assert (match.turn, list(match.score)) == (None, record["points"]), record
