import pytest

from tests.faults.storm import storm
from tests.support.server import Server


@pytest.mark.parametrize(("production", "rounds", "kills"), [(True, 1, 4), (False, 2, 2)])
def test_nothing_is_lost_or_doubled_when_each_part_is_killed(production, rounds, kills):
    with Server(production=production) as server:
        moves, resumed = storm(server, seed=1, rounds=rounds, tables=2, longest_outage=1)
    assert moves > 20 and len(resumed) == kills
