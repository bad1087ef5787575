import json
from base64 import urlsafe_b64decode
from datetime import timedelta
from types import SimpleNamespace

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from django.db import transaction
from django.utils import timezone

from euchre_site.accounts import personal_data
from euchre_site.accounts.models import Player
from euchre_site.celery import app
from euchre_site.lobby import game_wanted
from euchre_site.moderation import bans, blocks
from euchre_site.notifications import awaited, endpoints, news, push, subscriptions, tasks, vapid
from euchre_site.notifications.models import Subscription
from euchre_site.startup import cleanup
from tests.euchre_site.push_service import push_service
from tests.tables.party import PASSWORD, Party, browser, connect, guest, member

pytestmark = pytest.mark.django_db


@pytest.fixture
def service(settings, monkeypatch):
    """The stand-in. Each push is delivered as it is enqueued."""
    for task in tasks.deliver, awaited.push_if_still_awaited:
        monkeypatch.setattr(task, "delay", task.run)
    monkeypatch.setenv("no_proxy", "*")
    tasks._silent.clear()
    with push_service() as service:
        settings.PUSH_TEST_ORIGINS = [service.origin]
        yield service


def ask(client, subscription, topic="invitation"):
    return client.put(f"/notifications/{topic}/", json.dumps(subscription), "application/json")


def subscribed(service, player, topic="invitation", name="phone"):
    client = browser(player)
    assert ask(client, service.subscription(name), topic).status_code == 204
    return client


def tell(*players, topic="invitation"):
    push.send(players, topic, title="Ada invites you", body="Tap to sit ♥", url="/t/ABC/")


def test_a_push_is_encrypted_for_the_browser_and_signed_with_the_key_on_the_page(service):
    me = guest()
    page = subscribed(service, me).get("/account/").text
    tell(me)
    assert service.messages() == [
        {
            "topic": "invitation",
            "title": "Ada invites you",
            "body": "Tap to sit ♥",
            "url": "/t/ABC/",
        }
    ]
    headers = service.received[0][1]
    token, key = headers["Authorization"].removeprefix("vapid t=").split(", k=")
    assert f'data-push-key="{key}"' in page
    signer = EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(key + "="))
    claims = jwt.decode(token, signer, ["ES256"], audience="http://127.0.0.1")
    assert claims["sub"] == "mailto:euchre@localhost"
    assert 0 < int(headers["TTL"]) <= 1800
    assert 'data-topic="invitation" checked' in page and 'data-topic="turn" checked' not in page


def test_the_key_follows_from_the_secret_key_alone(settings):
    first = vapid.public_key()
    assert vapid.public_key() == first
    settings.SECRET_KEY = "another"
    assert vapid.public_key() != first


def test_pushes_have_a_queue_of_their_own(settings):
    for task in tasks.deliver, awaited.push_if_still_awaited:
        assert app.amqp.router.route({}, task.name)["queue"].name == "pushes"
    assert "pushes" in settings.SIDE_QUEUES


def test_only_what_was_asked_for_is_pushed_and_only_after_the_commit(service):
    me = guest()
    client = subscribed(service, me)
    assert ask(client, service.subscription()).status_code == 204
    tell(me, topic="turn")
    with transaction.atomic():
        tell(me, me, guest())
        assert not service.received
    client.delete("/notifications/invitation/")
    tell(me)
    assert service.names() == ["phone"]


def test_a_stranger_who_asks_is_made_a_guest_unless_they_are_refused(service):
    assert ask(browser(), {}).status_code == 400 and not Player.objects.exists()
    client = browser()
    secret = client.get("/").cookies["csrftoken"].value
    assert ask(client, service.subscription(), "game_wanted").status_code == 204
    # The forms of the page that is still open go on working.
    assert client.cookies["csrftoken"].value == secret
    assert 'data-topic="game_wanted" checked' in client.get("/account/").text


def test_only_the_known_push_services_are_allowed():
    """Text alone is checked here. Nothing connects."""
    known = [
        "https://fcm.googleapis.com/fcm/send/d1:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA==",
        "https://web.push.apple.com/QGx",
        "https://wns2-by3p.notify.windows.com/w/?token=BQ%2b%3d",
    ]
    others = [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.invalid/a",
        "https://fcm.googleapis.com@example.invalid/a",
        "https://example.invalid\\@fcm.googleapis.com/a",
        "https://example.invalid/.push.apple.com/a",
        "https://example.invalid#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://127.0.0.1/a",
        "",
    ]
    assert [each for each in known + others if endpoints.is_allowed(each)] == known


def test_an_endpoint_is_checked_when_it_is_saved_and_again_when_it_is_used(service, settings):
    me = guest()
    client = subscribed(service, me)
    settings.PUSH_TEST_ORIGINS = []
    refused = ask(client, service.subscription(), "turn")
    assert refused.status_code == 400 and "push service" in refused.json()["message"]
    tell(me)
    assert not service.received and not Subscription.objects.exists()


def test_a_subscription_that_could_not_be_used_is_refused(service):
    good, client = service.subscription(), browser(guest())
    for bad in (
        [],
        good | {"endpoint": good["endpoint"] + "a" * 2000},
        good | {"endpoint": "\ud800"},
        good | {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}},
        good | {"keys": good["keys"] | {"auth": "short"}},
    ):
        assert ask(client, bad).status_code == 400
    assert ask(client, good, "gossip").status_code == 404
    assert not Subscription.objects.exists()


@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (500, 1), (307, 1)])
def test_a_browser_that_has_gone_is_forgotten_and_no_redirect_is_followed(
    service, status, kept, caplog
):
    subscribed(service, me := guest())
    service.status = status
    tell(me)
    assert service.names() == ["phone"] and Subscription.objects.count() == kept
    assert "phone" not in caplog.text


def test_a_service_that_hangs_costs_one_timeout(service, monkeypatch, caplog):
    monkeypatch.setattr(tasks, "TIMEOUT_SECONDS", 0.05)
    subscribed(service, me := guest())
    service.status = None
    tell(me)
    tell(me)
    assert caplog.text.count("Timeout") == 1 and Subscription.objects.exists()


def test_a_push_that_waited_too_long_is_dropped(service):
    subscribed(service, guest())
    tasks.deliver(Subscription.objects.get().pk, {}, 0)
    assert not service.received


def test_a_subscription_ends_with_its_session_or_a_ban(service):
    me = member()
    phone = subscribed(service, me)
    subscribed(service, me, name="tablet")
    subscribed(service, me, name="old")
    old = Subscription.objects.filter(endpoint__endswith="old")
    old.update(expires_at=timezone.now() - timedelta(seconds=1))
    phone.post("/account/logout/")
    tell(me)
    assert service.names() == ["tablet"]
    cleanup.delete_expired()
    assert Subscription.objects.count() == 1
    bans.ban(me)
    assert not Subscription.objects.exists()


@pytest.mark.parametrize("way", ["login", "signup"])
def test_a_guest_keeps_it_on_getting_an_account_until_they_log_out(service, way):
    client = subscribed(service, guest())
    form = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}
    if way == "login":
        form = {"login": f"member{member()}", "password": PASSWORD}
    assert client.post(f"/account/{way}/", form).status_code == 302
    tell(Player.objects.exclude(username=None).get().pk)
    assert service.names() == ["phone"]
    client.post("/account/logout/")
    assert not Subscription.objects.exists()


def test_a_browser_serves_one_player_and_has_one_endpoint(service):
    first, second = guest(), guest()
    subscribed(service, first)
    client = subscribed(service, second)
    ask(client, service.subscription("new"), "turn")
    tell(first, second)
    assert service.names() == ["new"]


def test_it_is_in_the_download_without_its_secrets_and_goes_with_the_player(service):
    me = Player.objects.get(pk=guest())
    subscribed(service, me.pk)
    [row] = personal_data.export(me)["notifications"]
    assert row == {"topic": "invitation", "service": "127.0.0.1", "made_at": row["made_at"]}
    personal_data.erase(me)
    assert not Subscription.objects.exists()


@pytest.fixture
def limited(settings, monkeypatch):
    """Limits that no other test's players have used up."""
    from limits.storage import MemoryStorage
    from limits.strategies import FixedWindowRateLimiter

    limiter = FixedWindowRateLimiter(MemoryStorage())
    monkeypatch.setattr("tables.infra.limits._limiter", lambda: limiter)
    settings.RATE_LIMITS = True


def test_browsers_and_pushes_are_limited(service, limited, monkeypatch):
    monkeypatch.setattr(subscriptions, "BROWSERS_A_PLAYER", 1)
    client = subscribed(service, me := guest())
    assert ask(client, service.subscription(), "turn").status_code == 204
    assert ask(browser(me), service.subscription("tablet")).status_code == 429
    for _ in range(11):
        tell(me)
    assert len(service.received) == 10


def test_a_wanted_game_is_not_told_to_the_blocked_or_those_at_a_table(service, lost_tasks):
    asker = guest()
    people = {name: guest() for name in ("free", "blocked", "blocker")}
    people |= {"playing": Party().host, "asker": asker}
    for name, player in people.items():
        subscribed(service, player, "game_wanted", name)
    blocks.block(asker, people["blocked"])
    blocks.block(people["blocker"], asker)
    game_wanted.announce(Player.objects.get(pk=asker), "ABC")
    assert service.names() == ["free"] and service.messages()[0]["url"] == "/t/ABC/"


def test_a_wanted_game_is_limited_for_the_asker_and_the_told(service, limited, monkeypatch):
    monkeypatch.setattr(game_wanted, "PEOPLE_TOLD", 2)
    for name in "abcde":
        subscribed(service, guest(), "game_wanted", name)
    first, second = (Player.objects.get(pk=guest()) for _ in range(2))
    told = []
    for asker in first, first, first, second:
        game_wanted.announce(asker, "ABC")
        told.append(len(service.received))
    assert told == [2, 4, 4, 5] and service.names() == list("abcde")


@pytest.mark.parametrize("reloads", [False, True])
def test_someone_who_leaves_on_their_turn_is_told_unless_they_come_back(
    service, monkeypatch, reloads
):
    timers = []

    def timer(seconds, function, arguments):
        return SimpleNamespace(start=lambda: timers.append(lambda: function(*arguments)))

    monkeypatch.setattr(awaited, "Timer", timer)
    party = Party()
    seat = party.table.on_turn
    subscribed(service, seat.player_id, "turn")
    party.hang_up[seat.position]()
    assert news.waiting_for(seat.player_id) == [f'{{"type":"awaited","table":"{party.code}"}}']
    if reloads:
        connect(party.code, seat.player_id)
        assert not news.waiting_for(seat.player_id)
    [ring] = timers
    ring()
    pushed = [(each["title"], each["url"]) for each in service.messages()]
    assert pushed == ([] if reloads else [("It’s your turn", f"/t/{party.code}/")])
