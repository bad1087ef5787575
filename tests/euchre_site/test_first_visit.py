"""Looking makes no guest. A table's page makes one, and only one."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from limits import RateLimitItemPerHour

from euchre_site.accounts import views
from euchre_site.accounts.models import Player
from euchre_site.history import views as history_views
from euchre_site.history.models import Upload
from tests.euchre.positions import random_record
from tests.euchre_site.addresses import routes
from tests.support import client as outside
from tests.tables.party import Party, guest


def arrive(code):
    """The CSRF cookie that a stranger is given with a table's page."""
    page = Client().get(f"/t/{code}/")
    assert page.context["config"]["me"] is None
    return page.cookies["csrftoken"].value


def become_guest(token):
    """Asks as a browser that has had no answer yet."""
    browser = Client(enforce_csrf_checks=True)
    browser.cookies["csrftoken"] = token
    return browser.post("/guest/", headers={"X-CSRFToken": token})


def who(answer):
    return answer.client.get("/api/v1/me/").json()["id"]


@pytest.mark.django_db
def test_a_crawler_that_fetches_every_route_and_follows_its_links_makes_no_player_or_session():
    party = Party()
    upload = Upload.objects.create(player_id=party.host, record=random_record(1).to_json())
    players, crawler, answers = Player.objects.count(), Client(), {}
    waiting = {f"/join/?code={party.code}"}
    for match in upload.id, party.table.match.id:
        values = {"uuid:id": upload.id, "str:id": match, "str:code": party.code, "number:seq": 0}
        for route in routes():
            for name, value in values.items():
                route = route.replace(f"<{name}>", str(value))
            waiting.add("/" + re.sub(r"<\w+:\w+>", str(party.host), route))
    while waiting:
        path = waiting.pop()
        answer = answers[path] = crawler.get(path)
        assert Player.objects.count() == players, path
        links = re.findall(r'<a [^>]*href="(/[^"?#]*)', answer.getvalue().decode(errors="replace"))
        waiting |= set(links) - set(answers)
    for path in f"/t/{party.code}/", f"/matches/{upload.id}/replay/", "/daily/":
        assert answers[path].status_code == 200, path
    assert not Session.objects.exists()


@pytest.mark.django_db
def test_a_retry_after_a_lost_answer_is_the_same_guest_and_another_browser_is_another():
    code = Party().code
    token, players = arrive(code), Player.objects.count()
    first, retry = become_guest(token), become_guest(token)
    assert who(first) == who(retry) != who(become_guest(arrive(code)))
    assert Player.objects.count() == players + 2
    assert retry.client.get(f"/t/{code}/").context["config"]["me"] == first.json()


@pytest.mark.django_db
@pytest.mark.parametrize("since", ["signed up", "banned", "time passed"])
def test_an_old_cookie_is_no_way_into_an_account_or_into_a_guest_for_long(since):
    token = arrive(Party().code)
    first = who(become_guest(token))
    if since == "time passed":
        Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    else:
        change = {"username": "ada"} if since == "signed up" else {"is_active": False}
        Player.objects.filter(pk=first).update(**change)
    assert who(become_guest(token)) != first


@pytest.mark.django_db
def test_the_limit_on_guests_is_named_and_a_retry_does_not_count_against_it(settings, monkeypatch):
    code = Party().code
    settings.RATE_LIMITS = True
    monkeypatch.setattr("euchre_site.accounts.services.GUESTS_AN_ADDRESS", RateLimitItemPerHour(1))
    token = arrive(code)
    assert [become_guest(token).status_code for _ in range(2)] == [200, 200]
    refused = become_guest(arrive(code))
    assert refused.status_code == 429
    assert "new guests have come from your network" in refused.json()["message"]


@pytest.mark.django_db
@pytest.mark.parametrize("form", ["daily", "rename", "face", "upload", "try again"])
def test_a_double_tap_on_any_form_of_a_first_visit_makes_one_guest(form):
    record = random_record(1).to_json()
    upload = Upload.objects.create(player_id=guest(), record=record)
    path = {
        "daily": "/daily/",
        "rename": reverse(views.rename),
        "face": reverse(views.pick_face),
        "upload": reverse(history_views.upload),
        "try again": f"/matches/{upload.id}/again/0/",
    }[form]
    token = Client().get("/").cookies["csrftoken"].value

    def tap():
        browser = Client(enforce_csrf_checks=True)
        browser.cookies["csrftoken"] = token
        file = SimpleUploadedFile("match.json", json.dumps(record).encode())
        fields = {"csrfmiddlewaretoken": token, "name": "Ada", "face": "1", "file": file}
        return who(browser.post(path, fields))

    assert tap() == tap()
    assert Player.objects.count() == 2


def test_tabs_that_ask_at_the_same_moment_are_one_guest(server):
    with outside.Client(server.url) as ada, outside.Client(server.url, None) as browser:
        token = browser.get(f"/t/{ada.make_table()}/").cookies["csrftoken"]

        def tab(_):
            headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
            session = browser.post("/guest/", headers=headers).cookies["sessionid"]
            return browser.get("/api/v1/me/", headers={"Cookie": f"sessionid={session}"}).json()

        with ThreadPoolExecutor(6) as pool:
            assert len({me["id"] for me in pool.map(tab, range(6))}) == 1
