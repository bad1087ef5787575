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
