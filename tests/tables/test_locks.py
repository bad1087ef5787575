import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tables.infra import locks, redis_status
from tables.infra.locks import RedisLocks
from tests.support.process import wait_until
from tests.support.services import Redis

KEY = "euchre:lock:1"


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def in_redis(redis, monkeypatch, settings):
    settings.REDIS_URL = redis.url
    shared = RedisLocks(redis.url)
    monkeypatch.setattr(locks, "_locks", lambda: shared)
    return redis.connect()


def test_threads_hold_a_tables_lock_in_turn(in_redis):
    inside, seen = [], []

    def enter(number):
        with locks.hold("1"):
            inside.append(number)
            time.sleep(0.002)
            seen.append(len(inside))
            inside.remove(number)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(enter, range(40)))
    assert seen == [1] * 40


def test_many_locks_are_taken_at_once_and_a_held_one_is_left_out(in_redis):
    with locks.hold("2"), locks.hold_free(["1", "2", "3"]) as held:
        assert held == {"1", "3"}
    assert in_redis.keys() == []


def test_a_lock_expires_and_its_late_release_leaves_the_next_holder_alone(in_redis):
    with locks.hold("1"):
        assert 0 < in_redis.pttl(KEY) <= 2000
        in_redis.set(KEY, "the next holder")
    assert in_redis.get(KEY) == b"the next holder"


def test_writers_go_on_without_redis_and_lock_again_when_it_is_back(redis, in_redis):
    with locks.hold("1"):
        redis.kill()
    with locks.hold_free(["1"]) as held:
        assert "1" in held
    redis.start()
    wait_until(lambda: not redis_status._probing.locked(), "Redis to be seen again")
    with locks.hold("1"):
        assert redis.connect().exists(KEY)
