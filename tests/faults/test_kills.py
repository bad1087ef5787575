import pytest

from tests.faults.storm import storm, stormy_site


@pytest.mark.parametrize(("production", "count"), [(True, 9), (False, 2)])
def test_nothing_is_lost_or_doubled_when_each_part_is_killed_or_frozen(production, count):
    with stormy_site(production) as (server, faults):
        moves, resumed = storm(faults, server, seed=1, rounds=1, tables=2, longest_outage=1)
    assert moves > 20 and len(resumed) == count
