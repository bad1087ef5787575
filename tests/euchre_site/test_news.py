"""`/ws/v1/me/` and presence. The site's own ASGI application runs in this process."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
from django import db
from django.db.backends.utils import CursorWrapper
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from euchre_site.accounts import access, tokens
from euchre_site.accounts.models import Player, Token
from euchre_site.asgi import application
from euchre_site.notifications import news, presence, signals, sockets
from tables.infra import database, hub, redis_status
from tests.support.client import PATIENCE, Client
from tests.tables.party import browser, guest

committed = pytest.mark.django_db(transaction=True)


class Socket:
    def __init__(self, headers):
        self.incoming, self.outgoing = asyncio.Queue(), asyncio.Queue()
        scope = {
            "type": "websocket",
            "path": "/ws/v1/me/",
            "client": ["127.0.0.1", 1],
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        self.incoming.put_nowait({"type": "websocket.connect"})
        self.task = asyncio.create_task(application(scope, self.incoming.get, self.outgoing.put))

    async def next(self):
        """A frame, or the code with which the socket was closed."""
        message = await asyncio.wait_for(self.outgoing.get(), PATIENCE)
        if message["type"] == "websocket.accept":
            return await self.next()
        return json.loads(message["text"]) if "text" in message else message.get("code")

    async def ask(self, kind="ping"):
        await self.incoming.put({"type": "websocket.receive", "text": json.dumps({"type": kind})})
        return await self.next()

    async def ending(self):
        return (await self.next())["code"], await self.next()

    async def close(self):
        await self.incoming.put({"type": "websocket.disconnect"})
        await self.task


async def opened(headers):
    socket = Socket(headers)
    assert await socket.ask() == {"type": "pong"}
    return socket


def bearer(player):
    return {"authorization": f"Bearer {tokens.issue(Player.objects.get(pk=player))}"}


@pytest.fixture
def nobody_online(settings, django_services, monkeypatch):
    monkeypatch.setattr(presence, "_here", {})
    if settings.REDIS_URL:
        presence._redis(settings.REDIS_URL).delete(*presence._KEYS)


@pytest.fixture
def run(monkeypatch, nobody_online):
    """Runs a coroutine, with a database thread whose connection is closed afterwards."""

    async def and_hang_up(work):
        try:
            await work
        finally:
            await hub.current()._layer.flush()

    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(database, "_threads", thread)
        yield lambda work: asyncio.run(and_hang_up(work))
        thread.submit(db.connections.close_all).result()


@committed
def test_news_reaches_each_of_a_players_sockets_and_nobody_elses(run, monkeypatch):
    me, other = guest(), guest()
    mine, theirs = bearer(me), bearer(other)
    cookie = {"cookie": f"sessionid={browser(me).session.session_key}"}

    async def story():
        assert await Socket({}).ending() == ("forbidden", 4403)
        pages, bystander = [await opened(mine), await opened(cookie)], await opened(theirs)
        assert presence.online([me, other, 0]) == {me, other}
        await database.run(news.send, [me], {"type": "hello"})
        assert [await page.next() for page in pages] == [{"type": "hello"}] * 2
        assert (await bystander.ask("start"))["code"] == "bad_message"
        monkeypatch.setattr(news, "_sources", [lambda player: [{"type": "for", "id": player}]])
        assert await Socket(mine).next() == {"type": "for", "id": me}

    run(story())


@committed
def test_a_socket_ends_with_its_own_session_even_under_a_new_key(run):
    me = guest()
    token, key = bearer(me), browser(me).session.session_key

    async def story():
        program, page = await opened(token), await opened({"cookie": f"sessionid={key}"})
        await database.run(access.renew, me, tokens.digest(key), "new")
        await database.run(access.end, me, "new")
        assert await page.ending() == ("forbidden", 4403)
        assert await program.ask() == {"type": "pong"}
        await database.run(access.end, me)
        assert await program.ending() == ("forbidden", 4403)

    run(story())


@committed
def test_a_player_has_a_limited_number_of_sockets(run, settings):
    token = bearer(guest())
    settings.RATE_LIMITS = True

    async def story():
        pages = [await opened(token) for _ in range(sockets.SOCKETS_A_PLAYER)]
        assert await Socket(token).ending() == ("rate_limited", 4429)
        await pages[0].close()
        await opened(token)

    run(story())


@committed
def test_after_an_outage_a_socket_gets_what_it_missed_or_ends(run, monkeypatch):
    me, other = guest(), guest()
    mine, theirs = bearer(me), bearer(other)

    async def story():
        kept, revoked = await opened(mine), await opened(theirs)
        with monkeypatch.context() as outage:
            outage.setattr(presence, "renew", lambda _: presence.Changes([], [], redis_away=True))
            await sockets.keep_up()
        await database.run(Token.objects.filter(player=other).delete)
        monkeypatch.setattr(news, "_sources", [lambda player: [{"type": "missed"}]])
        await sockets.keep_up()
        assert (await kept.next(), await revoked.next()) == ({"type": "missed"}, 4000)

    run(story())


@committed
def test_a_thousand_idle_sockets_write_nothing_and_once_open_read_nothing(run, monkeypatch):
    players = Player.objects.bulk_create(Player(name="Ada") for _ in range(1000))
    Token.objects.bulk_create(Token(player=p, digest=tokens.digest(f"{p.pk}")) for p in players)
    statements, execute = [], CursorWrapper._execute

    def noted(cursor, sql, *rest):
        statements.append(sql.split()[0].lstrip("("))
        return execute(cursor, sql, *rest)

    monkeypatch.setattr(CursorWrapper, "_execute", noted)
    # Other apps' receivers and greetings are theirs to test, and would take seconds here.
    monkeypatch.setattr(news, "_sources", [])
    monkeypatch.setattr(signals.presence_changed, "receivers", [])

    async def story():
        pages = [await opened({"authorization": f"Bearer {player.pk}"}) for player in players]
        assert set(statements) - {"SET", "PRAGMA"} == {"SELECT"}
        statements.clear()
        for _ in range(3):
            await sockets.keep_up()
            assert [await page.ask() for page in pages] == [{"type": "pong"}] * 1000
        assert len(presence.online(player.pk for player in players)) == 1000
        await asyncio.gather(*(page.close() for page in pages))
        assert not statements

    run(story())


@committed
def test_a_change_of_page_blinks_nobody_offline(run, monkeypatch):
    me, heard = guest(), []
    token = bearer(me)
    monkeypatch.setattr(signals.presence_changed, "send_robust", lambda _, **o: heard.append(o))

    async def story():
        await (await opened(token)).close()
        await sockets.keep_up()
        assert presence.online([me]) == {me}
        await opened(token)
        assert heard == [{"player_id": me, "online": True}]

    run(story())


@pytest.mark.parametrize("with_redis", [True, False])
def test_a_player_whom_no_process_renews_goes_offline_once(
    nobody_online, settings, monkeypatch, with_redis
):
    settings.REDIS_URL = settings.REDIS_URL if with_redis else ""
    assert presence.renew([1, 2]).came == [1, 2]
    if settings.REDIS_URL:
        presence._here.clear()  # As another process sees it.
        presence._redis(settings.REDIS_URL).delete("euchre:online:hold")
    assert presence.renew([]).went == [] and presence.online([1, 2, 3]) == {1, 2}
    monkeypatch.setattr(presence, "GRACE_SECONDS", -1)
    assert presence.renew([1]).went + presence.renew([]).went == [1]
    assert presence.online([1, 2]) == {2}


def test_an_outage_of_redis_puts_nobody_offline(nobody_online, settings, monkeypatch):
    if not settings.REDIS_URL:
        pytest.skip("Needs Redis.")
    link = presence._redis(settings.REDIS_URL)
    presence.renew([1])

    def away(url):
        raise redis.ConnectionError

    with monkeypatch.context() as outage:
        outage.setattr(presence, "_redis", away)
        outage.setattr(redis_status, "failed", lambda fault: None)
        assert presence.renew([1]).redis_away and presence.online([1, 2]) == {1}
    # As a long freeze leaves it: the other process's player is overdue, and the marks have expired.
    link.zadd("euchre:online", {"2": 1})
    link.delete(*presence._KEYS[1:])
    assert presence.renew([1]).went == [] and presence.online([1, 2]) == {1, 2}


def test_a_ban_in_another_process_ends_the_socket(production):
    with Client(production.url) as me:
        address = f"{production.url.replace('http', 'ws')}/ws/v1/me/"
        with connect(address, additional_headers=me.headers, proxy=None) as socket:
            ban = f"from euchre_site.moderation import bans; bans.ban({me.player['id']})"
            # Events leave from a thread, so the command stays until they have.
            done = production.manage("shell", "-c", f"{ban}; import time; time.sleep(1)")
            assert done.returncode == 0, done.stderr
            with pytest.raises(ConnectionClosed) as closed:
                for _ in range(2):
                    socket.recv(PATIENCE)
            assert closed.value.rcvd.code == 4403
