from pathlib import Path

import pytest

from benchmarks.ratings import rank_correlation
from euchre_site.ratings import engine
from euchre_site.ratings.engine import BOTS, Entrant, Skill


def gain_from_a_day_of_wins(level):
    skill = Skill()
    for earlier in range(50):
        against_easy = level == "easy"
        weight = engine.weight(earlier * against_easy, against_easy=against_easy)
        seats = [Entrant(skill), *(Entrant(BOTS[bot]) for bot in (level, "hard", level))]
        skill = engine.rate(seats, 0, [weight] * 4)[0]
    return skill.mu - Skill().mu


def test_beating_easy_all_day_gains_next_to_nothing():
    assert 0 < gain_from_a_day_of_wins("easy") < 10
    assert gain_from_a_day_of_wins("hard") > 300


def test_ratings_recover_the_order_of_known_skills():
    assert rank_correlation(matches_each=200, seed=1) > 0.75


@pytest.mark.parametrize("win_rate", [0.6, 0.75, 0.9])
def test_someone_who_wins_as_often_as_their_lead_says_neither_gains_nor_loses(win_rate):
    ours = Skill(1500 + engine.lead_for(win_rate), 20)
    seats = [Entrant(ours), Entrant(Skill(1500, 20))] * 2
    gain, loss = (engine.rate(seats, winner, [1] * 4)[0].mu - ours.mu for winner in (0, 1))
    assert loss / (loss - gain) == pytest.approx(win_rate, abs=0.005)


def test_the_manual_gives_the_bots_ratings():
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text()
    easy, medium, hard = (round(skill.mu) for skill in BOTS.values())
    assert f"Easy {easy}, Medium {medium} and Hard {hard}." in manual
