"""No address, form, body or header gives a 500."""

import os

import pytest

from euchre import Rules
from euchre_site.accounts.models import Player
from euchre_site.clubs.models import Club, Member, Night
from euchre_site.moderation import reports
from tables.models import Table
from tests.clubs.furnished import Furnished
from tests.euchre_site.addresses import routes
from tests.euchre_site.fuzz import Fuzzer
from tests.tables.party import PASSWORD, SOLO, Party, browser, guest, member

pytestmark = pytest.mark.django_db

TIMES = int(os.environ.get("EUCHRE_TEST_FUZZ", "4"))


@pytest.mark.parametrize("who", ["stranger", "operator"])
def test_no_route_fails_on_odd_input(who, lost_tasks, monkeypatch):
    monkeypatch.setattr("celery.app.task.Task.apply_async", lambda *args, **options: None)
    ended = Party(SOLO, rules=Rules(target=1), visibility="public")
    ended.finish()
    me, other = Player.objects.get(pk=ended.host), guest("Bea")
    me.username, me.is_staff, me.is_superuser = "ada", True, True
    me.set_password(PASSWORD)
    me.save()
    report, table = reports.make(me.pk, other, "Rude"), Table.objects.get(code=ended.code)
    rows = {"report": report.pk, "player": other, "table": table.pk}

    rows["club"] = (house := Furnished()).club.pk
    Member.objects.filter(pk=house.organizer.pk).update(player=me)
    # A stranger gets further into a club that is listed, and a night that is open.
    Club.objects.update(listed=True)
    Night.objects.update(open_to_all=True)

    def good(route, name):
        if route.startswith(("clubs/", "nights/", "api/v1/clubs/", "api/v1/nights/")):
            return (house.values | {"key": house.club.link_key})[name]
        if name == "object_id":
            return next((pk for model, pk in rows.items() if f"/{model}/" in route), 1)
        if name == "id":
            return me.pk if route.startswith("players/") else ended.table.match.id
        return {"code": ended.code, "player": other, "app_label": "tables"}.get(name, 1)

    twice = {"password1": PASSWORD, "password2": PASSWORD}
    chosen = {"index": "0", "select_across": "0"}
    bodies = {
        **house.bodies,
        "admin/clubs/club/": {"action": "close", "_selected_action": house.club.pk, **chosen},
        "name/": {"name": "Ada", "next": "/"},
        "play/": {"level": "easy"},
        "account/tokens/": {"label": "Mine"},
        "account/login/": {"login": "ada", "password": PASSWORD, "next": "/"},
        "account/signup/": {"username": "cal", "next": "/", **twice},
        "account/password/change/": {"oldpassword": PASSWORD, "next": "/", **twice},
        "admin/moderation/report/": {"action": "resolve", "_selected_action": report.pk, **chosen},
        "admin/accounts/player/": {"action": "ban", "_selected_action": other, **chosen},
        "admin/tables/table/": {"action": "close", "_selected_action": table.pk, **chosen},
        "api/v1/guests/": {"name": "Cal"},
        "api/v1/me/": {"name": "Cal"},
        "api/v1/reports/": {"player": other, "reason": "Rude", "table": ended.code},
        "api/v1/tables/": {
            "seats": ["me", "open", "easy", "easy"],
            "rules": {"target": 5},
            "visibility": "public",
            "turn_seconds": 30,
            "rated": False,
        },
    }
    fuzzer = Fuzzer(browser(me.pk if who == "operator" else None), good, bodies, seed=who)
    for route in routes():
        if who == "operator" or not route.startswith("admin/"):
            fuzzer.route(route, TIMES)
    assert not fuzzer.failures, "\n".join(sorted(fuzzer.failures))
    assert fuzzer.statuses >= {200, 302, 400, 404}


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", f"/blocked/{'9' * 30}/unmute/", "", 302),
        ("POST", f"/blocked/{'9' * 30}/unblock/", "", 302),
        ("DELETE", f"/api/v1/mutes/{'9' * 30}/", "", 204),
        ("DELETE", f"/api/v1/blocks/{'9' * 19}/", "", 204),
        ("DELETE", f"/api/v1/blocks/{'9' * 18}/", "", 204),
        ("GET", "/api/v1/schema/?version=a%0Ab&lang=a%0Ab", "", 200),
        ("GET", "/api/v1/matches/a%00b/", "", 400),
        ("GET", "/admin/tables/table/?status__exact=a%00b", "", 400),
        ("GET", "/admin/tables/table/?status__regex=(", "", 400),
        ("GET", "/admin/tables/table/?status__exact=playing", "", 200),
        ("GET", "/admin/moderation/report/?resolved_at__isempty=1", "", 200),
        ("GET", "/admin/accounts/player/1/change/?_to_field=", "", 400),
        ("GET", "/account/login/?next=//[", "", 400),
        ("POST", "/account/logout/", "next=http://[", 400),
        ("POST", "/admin/accounts/player/", "action=ban&index=0&_selected_action=x", 400),
    ],
)
def test_what_a_library_would_fail_on_gets_a_plain_answer(method, path, body, status):
    operator = member()
    Player.objects.filter(pk=operator).update(is_staff=True, is_superuser=True)
    answer = browser(operator).generic(method, path, body, "application/x-www-form-urlencoded")
    assert answer.status_code == status
