from datetime import UTC, datetime, timedelta

import pytest
from dateutil.rrule import rrulestr
from icalendar import Calendar

from euchre_site.clubs.models import Club, Member, Night
from euchre_site.clubs.schedule import listings, reminders, weekly
from euchre_site.notifications.models import Subscription
from tests.clubs.making import make_club, make_night
from tests.tables.party import browser, guest, race

pytestmark = pytest.mark.django_db
HOUR, DAY = 3600, 24 * 3600
# The last Thursday before the clocks go forward in Chicago.
THURSDAY = {"day": "2027-03-11", "time": "19:00", "repeat": "weekly", "mode": "online"}
THURSDAY |= {"round_count": 6, "movement": "mix", "extras": "rest"}


@pytest.fixture
def members(clock):
    clock.now = datetime(2027, 3, 8, 18, tzinfo=UTC)
    return make_club()[1]


def send(member, path, **fields):
    return browser(member.player_id).post(path, THURSDAY | fields)


def plan(member, **fields):
    assert send(member, f"/clubs/{member.club_id}/nights/new/", **fields).status_code == 302
    return latest()


def latest():
    return Night.objects.latest("pk")


def local(night):
    return f"{weekly.on_the_clock(night):%a %b %d %H:%M}"


def next_after(night, clock):
    Night.objects.filter(pk=night.pk).update(status="finished")
    clock.now = night.starts_at + timedelta(hours=3)
    weekly.catch_up()
    return latest()


def events(member, night):
    answer = browser(member and member.player_id).get(f"/nights/{night.pk}/calendar.ics")
    assert answer["Content-Type"].startswith("text/calendar")
    calendar = Calendar.from_ical(answer.content)
    assert [zone["tzid"] for zone in calendar.timezones] == ["America/Chicago"]
    return calendar.events


@pytest.mark.parametrize(
    ("day", "then", "hours"),
    [("2027-03-11", "Thu Mar 18 19:00", 167), ("2027-11-04", "Thu Nov 11 19:00", 169)],
)
def test_a_weekly_night_keeps_its_hour_when_the_clocks_change(members, clock, day, then, hours):
    first = plan(members[0], day=day)
    second = next_after(first, clock)
    assert local(second) == then
    assert second.starts_at - first.starts_at == timedelta(hours=hours)
    assert (second.mode, second.round_count, second.rules) == ("online", 6, {"hands": 8})


@pytest.mark.django_db(transaction=True)
def test_the_next_night_appears_once_and_only_when_this_one_is_over(members):
    plan(members[0])
    plan(members[0])
    weekly.catch_up()
    assert Night.objects.update(status="finished") == 1
    assert race(*[(weekly.catch_up,)] * 3) == [None] * 3
    assert Night.objects.count() == 2


def test_nights_do_not_pile_up_in_a_dormant_club_nor_invite_strangers(members, clock):
    Club.objects.update(listed=True)
    plan(members[0], open_to_all="on")
    assert list(listings.open_to(None, [])) == [latest()]
    for days in (7, 7, 7, 7, 70):
        clock.skip(days * DAY)
        weekly.catch_up()
    assert list(map(local, Night.objects.order_by("pk"))) == [
        "Thu Apr 08 19:00",
        "Thu Jun 17 19:00",
    ]
    assert list(listings.open_to(None, [])) == []
    assert next_after(latest(), clock) in listings.open_to(None, [])


def test_a_change_holds_for_one_night_or_for_every_week(members, clock):
    ann, friday = members[0], {"time": "18:30", "mode": "cards"}
    send(ann, f"/nights/{plan(ann).pk}/change/", repeat="once", day="2027-03-12", **friday)
    assert (local(latest()), latest().mode) == ("Fri Mar 12 18:30", "cards")
    second = next_after(latest(), clock)
    assert (local(second), second.mode) == ("Thu Mar 18 19:00", "online")
    send(ann, f"/nights/{second.pk}/change/", day="2027-03-19", **friday)
    third = next_after(latest(), clock)
    assert (local(third), third.mode) == ("Fri Mar 26 18:30", "cards")


def test_canceling_one_week_brings_the_next_and_canceling_them_all_does_not(members, clock):
    ann = members[0]
    first = plan(ann)
    for _ in range(2):
        send(ann, f"/nights/{first.pk}/cancel/", repeat="once")
    shown = [(local(night), night.status) for night in listings.coming(ann.club_id)]
    assert shown == [("Thu Mar 11 19:00", "canceled"), ("Thu Mar 18 19:00", "waiting")]
    send(ann, f"/nights/{first.pk}/cancel/")
    clock.skip(30 * DAY)
    weekly.catch_up()
    assert list(Night.objects.values_list("status", flat=True)) == ["canceled"] * 2


def test_only_an_organizer_plans_and_a_mistake_loses_nothing(members):
    ann, bob, *_ = members
    new, night = f"/clubs/{ann.club_id}/nights/new/", make_night(ann.club)
    for path in (new, f"/nights/{night.pk}/change/", f"/nights/{night.pk}/cancel/"):
        assert send(bob, path).status_code == 403
        assert browser(guest()).get(path).status_code == 404
    for wrong, cause in [
        ({"mode": "cards", "extras": "bots"}, "hold real cards"),
        ({"day": "2027-03-01"}, "from today to a year"),
        ({"round_count": 31}, "equal to 30"),
        ({"open_to_all": "on"}, "Only a listed club"),
    ]:
        answer = send(ann, new, name="Lenten cup", **wrong)
        assert answer.status_code == 400 and cause in answer.text and "Lenten cup" in answer.text
    assert Night.objects.get() == night


def test_the_calendar_file_repeats_at_seven_in_the_clubs_zone(members):
    (event,) = events(members[1], plan(members[0], name="Cake; cards, too"))
    weeks = rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start)[:2]
    assert [f"{week.astimezone(UTC):%b %d %H}" for week in weeks] == ["Mar 12 01", "Mar 19 00"]
    assert event["summary"] == "St. Olaf Euchre: Cake; cards, too"
    assert [alarm["trigger"].dt for alarm in event.walk("valarm")] == [timedelta(minutes=-30)]


def test_the_calendar_file_moves_one_week_alone_and_gives_a_visitor_one_night(members):
    Club.objects.update(listed=True)
    night = plan(members[0], open_to_all="on")
    assert ["rrule" in event for event in events(None, night)] == [False]
    send(members[0], f"/nights/{night.pk}/change/", repeat="once", time="20:00")
    weeks, moved = events(members[1], night)
    assert (moved["uid"], moved["recurrence-id"].dt) == (weeks["uid"], weeks.start)
    assert moved.start - weeks.start == timedelta(hours=1)
    assert browser().get(f"/nights/{night.pk}/calendar.ics").status_code == 404


@pytest.mark.django_db(transaction=True)
def test_those_who_asked_are_reminded_once_half_an_hour_before(members, clock, monkeypatch):
    sent = []
    monkeypatch.setattr(
        "euchre_site.notifications.tasks.deliver.delay", lambda *push: sent.append(push[:2])
    )
    night = plan(members[0])
    asked, *_ = [
        Subscription.objects.create(
            player=member.player, topic=topic, endpoint=member.pk, expires_at=night.starts_at
        )
        for member, topic in zip(members[1:], ("club_night", "club_night", "turn"), strict=True)
    ]
    Member.objects.filter(pk=members[2].pk).update(status="removed")
    clock.now = night.starts_at - timedelta(minutes=31)
    reminders.send_due()
    assert sent == []
    clock.skip(120)
    assert race(*[(reminders.send_due,)] * 3) == [None] * 3
    ((subscription, message),) = sent
    assert (subscription, message["url"]) == (asked.pk, night.get_absolute_url())
    assert message["body"] == "Euchre night starts at 7:00 PM CST."


def test_a_night_is_tonights_from_its_morning_and_a_private_one_is_never_open(members, clock):
    night, me = plan(members[0], repeat="once"), members[1].player_id
    assert listings.tonight(me) == []
    clock.now = night.starts_at - timedelta(hours=11)
    assert (listings.tonight(me), listings.tonight(guest())) == ([night], [])
    Night.objects.update(open_to_all=True)
    assert not listings.open_to(None, [])
    clock.skip(18 * HOUR)
    assert (listings.tonight(me), list(listings.past(night.club_id))) == ([], [night])


@pytest.mark.parametrize(
    ("repeat", "said"),
    [("weekly", "every Thursday at 7:00 PM"), ("once", "Thursday, Mar 11, at 7:00 PM")],
)
def test_the_organizer_is_told_what_was_planned_and_members_get_its_file(members, repeat, said):
    club = members[0].club.get_absolute_url()
    form = THURSDAY | {"repeat": repeat}
    assert said in browser(members[0].player_id).post(f"{club}nights/new/", form, follow=True).text
    assert f"/nights/{latest().pk}/calendar.ics" in browser(members[1].player_id).get(club).text
