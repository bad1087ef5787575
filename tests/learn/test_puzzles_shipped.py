from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bots import medium, puzzles
from bots.hard.search import equal_cards
from bots.lab.puzzles import checks, quotas
from bots.medium.knowledge import SeatKnowledge
from bots.situation import Situation
from bots.themes import Theme, theme_of
from euchre import Move
from euchre_site.cli import main
from euchre_site.learn.analysis import answers as analysis

PUZZLES = list(puzzles.shipped().values())


@pytest.fixture(scope="module")
def views():
    return {puzzle.id: puzzle.situation.view() for puzzle in PUZZLES}


def lead(puzzle):
    others = [points for move, points in puzzle.points.items() if move not in puzzle.answers]
    return round(puzzle.points[puzzle.answers[0]] - max(others), 2)


def test_at_least_500_ship_and_every_theme_has_enough_for_a_drill():
    counts = Counter(puzzle.theme for puzzle in PUZZLES)
    assert len(PUZZLES) == len(puzzles.read(puzzles.SHIPPED)) >= 500
    assert min(counts[theme] for theme in Theme) >= 20


def test_each_is_a_real_position_whose_answer_clearly_leads(views):
    for puzzle in PUZZLES:
        view, best = views[puzzle.id], Move.parse(puzzle.answers[0])
        assert puzzle.id == puzzles.id_of(puzzle.position)
        assert puzzle.theme is theme_of(view, best) and puzzle.reason
        assert set(puzzle.points) == set(map(str, view.legal))
        assert lead(puzzle) >= checks.LEAST_LEAD
        runs = equal_cards(SeatKnowledge(view)) if best.cards else [[best]]
        assert set(puzzle.answers) in [set(map(str, run)) for run in runs]


def test_an_id_depends_on_the_position_alone():
    position = {"hand": "JD,JH,AD,KD,AC", "upcard": "9S", "seat": "0", "dealer": "3"}
    # Stored ratings are found by it, so it may never change.
    assert puzzles.id_of(position) == "85836e9b5559"
    assert puzzles.id_of(position | {"hand": "AC,AD,JD,JH,KD", "score": "0-0"}) == "85836e9b5559"
    changes = [{"upcard": "TS"}, {"dealer": "2"}, {"moves": "pass"}, {"score": "9-6"}, {}]
    assert len({puzzles.id_of(position | change) for change in changes}) == 5


@pytest.mark.parametrize("theme", Theme)
def test_no_one_habit_solves_a_theme_and_each_has_easy_and_hard_puzzles(views, theme):
    own = [puzzle for puzzle in PUZZLES if puzzle.theme is theme]
    kinds = Counter(
        quotas.kind_of(views[puzzle.id], theme, [*map(Move.parse, puzzle.answers)])
        for puzzle in own
    )
    assert max(kinds.values()) <= 0.65 * len(own)
    ratings = [puzzle.rating for puzzle in own]
    assert min(ratings) < 1450 and max(ratings) > 1600


def test_the_natural_choice_is_often_wrong_and_those_puzzles_start_higher(views):
    ratings = {True: [], False: []}
    for puzzle in PUZZLES:
        ratings[str(medium.choose(views[puzzle.id])) in puzzle.answers].append(puzzle.rating)
    assert len(ratings[False]) > len(PUZZLES) / 4
    assert sum(ratings[False]) / len(ratings[False]) > sum(ratings[True]) / len(ratings[True]) + 150


def test_the_analyzer_gives_the_same_answers():
    for puzzle in PUZZLES[::4]:
        assert analysis.answer(puzzle.situation)["best"] in puzzle.answers, puzzle.id


def test_the_second_search_confirms_the_right_card_and_no_other(views):
    endings = [puzzle for puzzle in PUZZLES if puzzle.theme is Theme.ENDINGS]
    puzzle = max(endings, key=lead)
    view, answers = views[puzzle.id], [*map(Move.parse, puzzle.answers)]
    others = [move for move in view.legal if move not in answers]
    assert checks.is_confirmed(view, answers, Random(1))
    assert not checks.is_confirmed(view, others[:1], Random(1))


def test_a_seed_mines_the_same_puzzles_again(monkeypatch, tmp_path):
    # Cards only, since the playouts that confirm a bid take long to compile.
    for theme in (Theme.ORDERING_UP, Theme.NEXT, Theme.NAMING_TRUMP, Theme.LONERS):
        monkeypatch.setitem(quotas.WANTED, theme, dict.fromkeys(quotas.WANTED[theme], 0))
    files = [tmp_path / name for name in "abc"]
    for file, seed in zip(files, "112", strict=True):
        assert main(["puzzles", "--seed", seed, "--deals", "5", "--output", str(file)]) == 0
    first, again, other = map(puzzles.read, files)
    assert first and first == again != other


def test_explaining_again_renews_the_reasons_and_drops_what_the_coach_disputes(
    monkeypatch, tmp_path, capsys
):
    kept, disputed = PUZZLES[:2]
    worst = min(disputed.points, key=disputed.points.get)
    monkeypatch.setattr(puzzles, "SHIPPED", tmp_path / "puzzles.jsonl")
    puzzles.write([replace(kept, reason=""), replace(disputed, answers=[worst])], puzzles.SHIPPED)
    assert main(["puzzles", "--reasons"]) == 0
    (renewed,) = puzzles.read(puzzles.SHIPPED)
    assert renewed.reason and (renewed.id, renewed.rating) == (kept.id, kept.rating)
    assert "1 dropped" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("dealer", "moves", "best", "theme"),
    [
        (3, "", "pass", Theme.ORDERING_UP),
        (3, "pass,pass,pass,pass", "call C", Theme.NEXT),
        (2, "pass,pass,pass,pass,pass", "pass", Theme.NAMING_TRUMP),
        (3, "pass,pass,pass,pass", "call D", Theme.LONERS),
        (0, "call S", "discard AC", Theme.DISCARDS),
        (3, "pass,call S,discard", "play AC", Theme.OPENING_LEADS),
        (3, "pass,call S alone", "play AC", Theme.LONER_DEFENSE),
        (2, "call S,discard,play 9D", "play AD", Theme.FOLLOWING),
    ],
)
def test_a_decision_has_the_theme_that_a_player_would_give_it(dealer, moves, best, theme):
    position = {"hand": "JD,JH,AD,KD,AC", "upcard": "9S", "seat": "0", "dealer": str(dealer)}
    assert theme_of(Situation.parse(position | {"moves": moves}).view(), Move.parse(best)) is theme
