import csv
import json
from random import Random

import numpy as np
import pytest
from pyarrow import parquet

from bots.hard import networks
from bots.lab import fit, lineups, referee, train
from bots.lab.baselines import IN_KERNEL
from bots.lab.simulate import simulate
from bots.medium.point_count import PUBLISHED
from euchre_site.cli import main
from tests.euchre.positions import random_rules


def test_the_kernel_and_the_library_play_the_same_games_under_any_rules():
    """The library checks each move that the kernel's players make, and scores them for itself."""
    for seed in range(60):
        rng = Random(seed)
        rules, names = random_rules(rng), rng.choices(list(IN_KERNEL), k=4)
        alone = lineups.play(
            networks.new(), rules, [IN_KERNEL[name] for name in names], seed, range(5)
        )
        checked = referee.play(rules, names, seed, range(5), lambda *_: None)
        for ours, theirs in zip(alone, checked, strict=True):
            assert np.array_equal(ours, theirs), (rules, names)


@pytest.mark.parametrize(
    ("ours", "theirs", "published"),
    [
        ("random-bid+table", "table", 21),
        ("random+table", "table", 10),
        ("table+counter", "counter", 51),
    ],
)
def test_the_articles_win_rates_hold(ours, theirs, published):
    assert 100 * simulate(ours, theirs, 40_000, 1, workers=1).win_rate == pytest.approx(
        published, abs=2.5
    )


def test_a_strategy_against_itself_wins_exactly_half_of_its_duplicate_games():
    assert simulate("table", "table", 1000, 3, workers=1).win_rate == 0.5


def run(capsys, *arguments):
    status = main(["simulate", *map(str, arguments)])
    out, err = capsys.readouterr()
    return status, out or err


@pytest.mark.parametrize(("ours", "games"), [("random", 9001), ("hard+easy", 13), ("search", 11)])
def test_a_seed_gives_the_same_result_with_any_number_of_workers(capsys, ours, games):
    results = [
        json.loads(run(capsys, ours, "table", "--games", games, "--json", *flags)[1])
        | {"seconds": 0}
        for flags in (["--workers", 1], ["--workers", 2], ["--workers", 1, "--seed", 1])
    ]
    assert results[0] == results[1] != results[2]
    assert results[0]["games"] == games
    assert results[0]["interval"][0] < results[0]["win_rate"] < results[0]["interval"][1]


def test_a_users_strategy_is_found_by_its_import_path(capsys, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(
        "def first(view, seed): return view.legal[0]\ndef cheat(view, seed): return 'play BB'"
    )
    monkeypatch.chdir(tmp_path)
    status, text = run(capsys, "mine:first", "table", "--games", 10, "--plot")
    assert status == 0 and "dealer's partner" in text
    assert (tmp_path / "simulation.png").read_bytes().startswith(b"\x89PNG")
    assert run(capsys, "mine.cheat", "table", "--games", 2)[1].startswith(
        "euchre: mine.cheat chose"
    )


@pytest.mark.parametrize(
    ("arguments", "listed"),
    [
        (["expert", "table"], "easy, medium, hard, table, counter, random-bid, random, search"),
        (["table", "table+no.such"], "easy, medium"),
        (["table", "table", "--rules", '{"joker": true}'], "target, win_by_two, hands"),
        (["table", "table", "--rules", "{"], "target, win_by_two, hands"),
        (["table", "table", "--games", 0], "from 1"),
        (["table", "table", "--export", "bids.xls"], ".csv or .parquet"),
    ],
)
def test_bad_input_gets_one_line_that_says_what_is_valid(capsys, arguments, listed):
    status, text = run(capsys, *arguments)
    assert (status, text.count("\n")) == (1, 1) and listed in text


def test_bids_are_exported_alike_as_csv_and_parquet(capsys, tmp_path):
    for name in ("bids.csv", "bids.parquet"):
        _, text = run(
            capsys, "table", "counter", "--games", 24, "--json", "--export", tmp_path / name
        )
    rows = parquet.read_table(tmp_path / "bids.parquet").to_pylist()
    with (tmp_path / "bids.csv").open() as file:
        assert list(csv.DictReader(file)) == [{k: str(v) for k, v in row.items()} for row in rows]
    assert sum(row["bid"] != "pass" for row in rows) == json.loads(text)["hands"]
    assert all(len(row["hand"].split()) == 5 and row["upcard"] not in row["hand"] for row in rows)


def test_fitting_finds_that_the_dealers_partner_should_assist(tmp_path):
    thresholds = fit.fit(1, tmp_path / "fitted.json", deals=10_000)
    assert json.loads((tmp_path / "fitted.json").read_text()) == thresholds
    assert thresholds[1][0] < PUBLISHED[1][0]


def test_training_is_repeatable_and_soon_beats_the_published_strategy(tmp_path):
    first, second = (train.train(2, tmp_path / name, 400) for name in "ab")
    assert np.array_equal(first.bids, second.bids) and np.array_equal(first.cards, second.cards)
    trained = train.train(2, tmp_path / "c", 60_000)
    assert lineups.margin(trained, lineups.NETWORKS, lineups.TABLE, 1, 20_000) > 0.05
    assert set(np.load(tmp_path / "c", allow_pickle=False)) == set(networks.SHAPES)
