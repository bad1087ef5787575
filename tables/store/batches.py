"""Gathers the commands that a web process's sockets send, so that they are committed together.

Waking the database costs more than a row does. So a busy process waits a moment for more commands,
and a quiet one does not wait at all.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVarTuple
from weakref import WeakKeyDictionary

from tables.domain.commands import Inputs
from tables.domain.state import TableState
from tables.infra import locks
from tables.store import commit
from tables.store.commit import Request

_LONGEST_WAIT_SECONDS = 0.04
_WAIT_A_BUSY_TABLE = 0.0003
_MOST_AT_ONCE = 200
_STUCK_SECONDS = 3

# One thread, so that a process's writes never conflict with each other.
_writer = ThreadPoolExecutor(1, thread_name_prefix="writer")

Args = TypeVarTuple("Args")


class _Batcher:
    def __init__(self) -> None:
        self._waiting: dict[Request, asyncio.Future[None]] = {}
        self.writing_since: float | None = None
        self._task: asyncio.Task[None] | None = None
        self._seen: set[str] = set()
        self._seen_since = monotonic()
        self._busy_tables = 0
        """How many tables sent a command in the last second."""

    def add(self, request: Request) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        if (elapsed := request.made_at - self._seen_since) > 1:
            self._busy_tables = int(len(self._seen) / elapsed)
            self._seen, self._seen_since = set(), request.made_at
        self._seen.add(request.code)
        self._waiting[request] = answered = loop.create_future()
        if self._task is None or self._task.done():
            self._task = loop.create_task(self._drain())
        return answered

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            wait = min((self._busy_tables - 5) * _WAIT_A_BUSY_TABLE, _LONGEST_WAIT_SECONDS)
            await asyncio.sleep(next(iter(self._waiting)).made_at + wait - monotonic())
            batch = list(self._waiting)[:_MOST_AT_ONCE]
            self.writing_since = monotonic()
            try:
                blocked = await loop.run_in_executor(_writer, commit.attempt, batch)
            except Exception as fault:
                blocked = []
                for request in batch:
                    request.outcome = request.outcome or fault
            self.writing_since = None
            for request in batch:
                if request.outcome and not (answered := self._waiting.pop(request)).done():
                    answered.set_result(None)
            if blocked:
                await asyncio.sleep(locks.POLL_SECONDS)


_batchers: WeakKeyDictionary[asyncio.AbstractEventLoop, _Batcher] = WeakKeyDictionary()


def is_stuck() -> bool:
    """Whether one batch has been holding up all the others."""
    began = [batcher.writing_since for batcher in list(_batchers.values())]
    return any(at and monotonic() - at > _STUCK_SECONDS for at in began)


async def submit(
    code: str, command: Callable[[TableState, Inputs, *Args], TableState], *args: *Args
) -> TableState:
    """Like `commit.commit`, for the event loop."""
    loop = asyncio.get_running_loop()
    batcher = _batchers.get(loop) or _batchers.setdefault(loop, _Batcher())
    await batcher.add(request := commit.request(code, command, *args))
    return request.result()
