"""Who is online. It is kept in Redis, or else in this process, and never in the database.

Each web process keeps renewing the players whose sockets it holds, and a player whom nobody renews
lapses. So a change of page, a lost signal and a killed process are all the same case.
"""

from collections.abc import Collection, Iterable
from functools import cache
from threading import Lock
from time import monotonic
from typing import Any

import msgspec
from django.conf import settings
from redis import Redis, RedisError

from tables.infra import redis_status

RENEW_EVERY_SECONDS = 2
GRACE_SECONDS = 15

_KEYS = ["euchre:online", "euchre:online:renewed", "euchre:online:hold"]
# After a gap in the renewals, as when Redis was frozen, everyone looks overdue. Nobody lapses
# until each process has had time to renew its own.
_RENEW = """
local time = redis.call('TIME')
local now, came, went = time[1] + time[2] / 1e6, {}, {}
for _, player in ipairs(cjson.decode(ARGV[1])) do
    if redis.call('ZADD', KEYS[1], now + ARGV[2], player) == 1 then came[#came + 1] = player end
end
if not redis.call('SET', KEYS[2], '', 'PX', ARGV[3], 'GET') then
    redis.call('SET', KEYS[3], '', 'PX', ARGV[3])
end
if redis.call('EXISTS', KEYS[3]) == 0 then
    went = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now)
    redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
end
return {came, went}
"""

# When each of this process's players lapses. It stands in while Redis is away.
_here: dict[int, float] = {}
_lock = Lock()


class Changes(msgspec.Struct):
    came: list[int]
    went: list[int]
    redis_away: bool = False


def online(player_ids: Iterable[int]) -> set[int]:
    """Those of these players who have a page open. While Redis is away: in this process."""
    wanted = list(player_ids)
    if wanted and settings.REDIS_URL and not redis_status.is_down():
        try:
            scores: Any = _redis(settings.REDIS_URL).zmscore(_KEYS[0], list(map(str, wanted)))
            return {player for player, score in zip(wanted, scores, strict=True) if score}
        except RedisError as fault:
            redis_status.failed(fault)
    return {player for player in wanted if player in _here}


def renew(player_ids: Collection[int]) -> Changes:
    """These players have a socket here. Each change is given to one caller, in one process."""
    changes = _renew_here(player_ids)
    if not settings.REDIS_URL:
        return changes
    if not redis_status.is_down():
        players = msgspec.json.encode(list(map(str, player_ids)))
        gap_ms = round(3000 * RENEW_EVERY_SECONDS)
        try:
            answer: Any = _redis(settings.REDIS_URL).eval(
                _RENEW, len(_KEYS), *_KEYS, players, GRACE_SECONDS, gap_ms
            )
            return Changes(list(map(int, answer[0])), list(map(int, answer[1])))
        except RedisError as fault:
            redis_status.failed(fault)
    return Changes([], [], redis_away=True)


def _renew_here(player_ids: Collection[int]) -> Changes:
    with _lock:
        now = monotonic()
        came = [player for player in player_ids if player not in _here]
        _here.update(dict.fromkeys(player_ids, now + GRACE_SECONDS))
        went = [player for player, lapses in _here.items() if lapses <= now]
        for player in went:
            del _here[player]
    return Changes(came, went)


@cache
def _redis(url: str) -> Redis:
    return redis_status.client(url)
