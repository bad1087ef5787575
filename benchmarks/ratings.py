"""Do the ratings recover the order of players whose skill is known? `python -m benchmarks.ratings`

The players here never get better or worse, and a result is drawn from their true skills alone.
"""

from random import Random
from statistics import correlation, mean

from euchre_site.ratings import engine
from euchre_site.ratings.engine import Entrant, Skill

PLAYERS = 200
# The Easy and Hard bots are about 300 apart, which takes in nineteen people in twenty.
SPREAD = 75


def rank_correlation(matches_each: int, seed: int) -> float:
    """Spearman's, between true skill and rating, with tables drawn at random."""
    rng = Random(seed)
    true = [rng.gauss(1500, SPREAD) for _ in range(PLAYERS)]
    skills = [Skill()] * PLAYERS
    for _ in range(matches_each):
        order = rng.sample(range(PLAYERS), PLAYERS)
        for table in zip(*[iter(order)] * 4, strict=True):
            lead = mean(true[p] for p in table[::2]) - mean(true[p] for p in table[1::2])
            winner = int(rng.random() > 1 / (1 + 10 ** (-lead / 400)))
            rated = engine.rate([Entrant(skills[p]) for p in table], winner, [1] * 4)
            for player, skill in zip(table, rated, strict=True):
                skills[player] = skill
    return correlation(_ranks(true), _ranks([skill.mu for skill in skills]))


def _ranks(values: list[float]) -> list[int]:
    order = sorted(values)
    return [order.index(value) for value in values]


if __name__ == "__main__":
    print("Matches each | Rank correlation (mean of 5 populations)")
    for matches in (10, 50, 200, 500):
        print(f"{matches:12} | {mean(rank_correlation(matches, seed) for seed in range(5)):.2f}")
