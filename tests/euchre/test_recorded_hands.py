"""Hands that were recorded elsewhere replay here, to the same points."""

import json
import os
from pathlib import Path

import pytest

from euchre import Deal, Match
from tests.euchre.positions import after


def test_recorded_hands_of_the_standard_game_score_as_they_did():
    folder = os.environ.get("EUCHRE_SAMPLES_DIR")
    if not folder:
        pytest.skip("Set EUCHRE_SAMPLES_DIR to a folder that holds recorded-hands.jsonl.")
    lines = (Path(folder) / "recorded-hands.jsonl").read_text().splitlines()
    standard = [record for record in map(json.loads, lines) if not record["rules"]]
    assert standard
    for record in standard:
        match = after(Match().deal(Deal.parse(record)), *record["moves"])
        assert (match.turn, list(match.score)) == (None, record["points"]), record
