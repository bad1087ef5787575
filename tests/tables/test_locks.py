import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tables.locks import RedisLocks
from tests.support.process import wait_until
from tests.support.services import Redis

KEY = "euchre:lock:1"


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


def test_two_processes_hold_a_tables_lock_in_turn(redis):
    inside, seen = [], []

    def enter(locks):
        with locks.hold("1"):
            inside.append(locks)
            time.sleep(0.002)
            seen.append(len(inside))
            inside.remove(locks)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(enter, [RedisLocks(redis.url), RedisLocks(redis.url)] * 20))
    assert seen == [1] * 40


def test_a_lock_expires_and_its_late_release_leaves_the_next_holder_alone(redis):
    locks, client = RedisLocks(redis.url), redis.connect()
    with locks.hold("1"):
        assert 0 < client.pttl(KEY) <= 2000
        client.set(KEY, "the next holder")
    with locks.hold("2"):
        assert client.get(KEY) == b"the next holder"
    wait_until(lambda: not client.exists("euchre:lock:2"), "the release")


def test_writers_go_on_without_redis_and_lock_again_when_it_is_back(redis):
    locks = RedisLocks(redis.url)
    with locks.hold("1"):
        redis.kill()
    for _ in range(2):
        with locks.hold("1"):
            assert not redis.running
    redis.start()
    with locks.hold("1"):
        assert redis.connect().exists(KEY)
