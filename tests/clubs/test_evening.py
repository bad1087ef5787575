"""A night's one page: what each person is told, and what its buttons do."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.utils.html import strip_tags

from euchre_site.accounts.models import Player
from euchre_site.clubs.nights import calling, pace, results, scores
from euchre_site.notifications import news
from tests.clubs.making import make_night
from tests.clubs.running import Running, no_worker, play_hands  # noqa: F401
from tests.tables.party import browser, connect, guest, statuses

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_worker")]


class Page:
    def __init__(self, run, member=None):
        self.client = browser(member and member.player_id)
        self.url = run.night.get_absolute_url()

    def html(self, part):
        return self.client.get(f"{self.url}parts/").json()["parts"][part]["html"]

    def says(self, part):
        return " ".join(unescape(strip_tags(self.html(part))).split())

    def tap(self, action, **fields):
        return self.client.post(f"{self.url}parts/", {"do": action, **fields}).json()


def play_round(run, clock):
    for table in run.start().tables.all():
        play_hands(run.sit(clock, table.number))
    results.count_ended()


def test_the_link_checks_a_member_in_near_the_hour_but_not_someone_who_has_checked_out(clock):
    run = Running(absent=4, starts_at=clock.now + timedelta(hours=1))
    page, organizer = Page(run, run.members[1]), Page(run, run.organizer)
    page.tap("arrive")
    assert not run.checked_in() and "Check in early" in page.says("you")
    clock.run(31 * 60)
    assert "data-arrive" in page.html("you") and not run.checked_in()
    page.tap("arrive")
    organizer.tap("arrive")
    assert run.checked_in() == {run.members[1]}
    page.tap("leave")
    page.tap("arrive")
    assert not run.checked_in() and "Check back in" in page.says("you")


def test_an_organizer_who_is_not_playing_can_add_the_night_to_their_calendar(clock):
    run = Running(absent=4, starts_at=clock.now + timedelta(days=2))
    assert "Add to my calendar" in Page(run, run.organizer).says("controls")


def test_a_night_that_was_finished_early_says_how_many_rounds_it_had():
    run = Running(mode="cards", round_count=6)
    page = Page(run, run.organizer)
    run.start()
    run.enter()
    assert page.says("about").endswith("6 rounds")
    page.tap("finish")
    assert page.says("about").endswith("1 round")


def test_a_finished_night_drops_its_link_and_leads_to_the_next_night_and_the_season(settings):
    settings.SITE_URL = "https://hall.example"
    run = Running(mode="cards", round_count=1)
    page, following = Page(run, run.organizer), make_night(run.club, [])
    assert f'value="https://hall.example{page.url}"' in page.html("link")
    assert not page.says("afterwards") and not Page(run, run.members[1]).says("link")
    run.start()
    run.enter()
    assert not page.says("link")
    leads_to = re.findall('href="(.*?)"', page.html("afterwards"))
    assert leads_to == [following.get_absolute_url(), f"/clubs/{run.club.pk}/seasons/all/"]


def test_someone_who_has_not_played_yet_is_shown_neither_last_nor_with_0():
    run = Running(9, mode="cards")
    rests = run.start().places.get(table=None).member
    scores.enter(run.organizer, run.night, 1, 1, [2, 0])
    page = Page(run, rests)
    shown = re.findall("<b>(.*?)</b>", page.html("standings"))
    assert sorted(shown) == ["0", "0", "2", "2", "Rest", *"––––"]
    scores.enter(run.organizer, run.night, 1, 2, [2, 1])
    assert "is over Your rest will score your average" in page.says("you")


def test_a_round_with_real_cards_can_be_seated_again_until_it_has_a_score():
    run = Running(5, absent=1, mode="cards")
    page, (missing, late) = Page(run, run.organizer), run.members[3:]
    run.start()
    assert "Only an organizer" in Page(run, missing).tap("seat-again 1")["refusal"]
    page.tap(f"check-out {missing.pk}")
    assert "only 3 are checked in" in page.tap("seat-again 1")["refusal"]
    assert missing in run.at().values()
    page.tap(f"check-in {late.pk}")
    page.tap("seat-again 1")
    seated = run.at()
    assert set(seated.values()) == set(run.members) - {missing}
    page.tap("seat-again 1")
    assert run.at() == seated and run.night.rounds.count() == 1
    assert "Seat round 1 again" in page.says("controls")
    scores.enter(late, run.night, 1, 1, [2, 1])
    assert "has a score already" in page.tap("seat-again 1")["refusal"]
    assert "Seat round 1 again" not in page.says("controls")
    run.enter()
    run.start()
    assert "Round 1 is not in play" in page.tap("seat-again 1")["refusal"]


def test_an_online_round_is_never_seated_again():
    run = Running()
    run.start()
    assert "a bot stands in" in Page(run, run.organizer).tap("seat-again 1")["refusal"]


def test_too_few_players_and_a_round_started_twice_are_each_told_plainly():
    run = Running(absent=1)
    page = Page(run, run.organizer)
    assert "four players, and only 3 are checked in" in page.tap("start 1")["refusal"]
    page.tap("check-in-everyone")
    assert "4 checked in: 1 table." in page.says("controls")
    assert page.tap("start 1")["message"] == ""
    assert "Round 1 had already started" in page.tap("start 1")["message"]
    assert "no score yet at table 1" in page.tap("start 2")["refusal"]
    assert run.night.rounds.count() == 1


@pytest.mark.parametrize(
    ("extras", "room"), [("rest", "1 table, and 3 to rest"), ("bots", "2 tables, with 1 bot")]
)
def test_the_organizer_is_told_what_becomes_of_the_extra_players(extras, room):
    run = Running(7, extras=extras)
    assert f"7 checked in: {room}." in Page(run, run.organizer).says("controls")


def test_a_night_with_real_cards_shows_each_player_their_table_and_its_score_form():
    run = Running(mode="cards")
    run.start()
    page = Page(run, run.members[1])
    assert "you’re at table 1" in page.says("you") and "Go to my seat" not in page.says("you")
    assert "<own-table" in page.client.get(page.url).text


ORGANIZERS_JOBS = "start 2|bell 1|end-table 1 1|finish|add-round 4|check-out-everyone|pin|pair"


def test_a_member_cannot_do_an_organizers_job_and_a_stranger_sees_nothing():
    run = Running()
    run.start()
    page, other = Page(run, run.members[1]), run.members[2].pk
    own = [f"{name} {other}" for name in ("check-in", "check-out", "unpin", "unpair")]
    for action in [*ORGANIZERS_JOBS.split("|"), "check-in-everyone", *own]:
        assert "Only an organizer" in page.tap(action)["refusal"], action
    assert not page.says("controls") and "stuck" not in page.says("board")
    for stranger in browser(), browser(guest("Stranger")):
        for path in "", "parts/", "standings/", "rounds/1/":
            assert stranger.get(page.url + path).status_code == 404
        assert stranger.post(page.url, {"do": "join"}).status_code == 404


@pytest.mark.parametrize(
    "action", ["", "dance", "start", "start x", "start 1 2", "bell " + "9" * 30]
)
def test_a_button_that_the_page_does_not_have_is_refused(action):
    run = Running()
    assert "Reload it" in Page(run, run.organizer).tap(action)["refusal"]


@pytest.mark.parametrize("movement", ["mix", "ladder", "pairs"])
def test_the_break_shows_the_standings_and_the_very_seat_that_comes_next(clock, movement):
    run = Running(9, movement=movement)
    play_round(run, clock)
    pages = {member: Page(run, member) for member in run.members}
    told = {member: page.says("you") for member, page in pages.items()}
    assert all(each.player.name in pages[run.organizer].says("standings") for each in run.members)
    for place in run.start().places.all():
        if place.table:
            partner = run.at(place.table.number)[(place.seat + 2) % 4].player.name
            assert f"Next: table {place.table.number}, with {partner}" in told[place.member]
            assert f'/t/{place.table.code}/" data-go' in pages[place.member].html("you")
        else:
            assert "Next: you rest" in told[place.member]
            assert "You rest in round 2" in pages[place.member].says("you")


def test_the_board_follows_a_leaver_and_the_latecomer_who_takes_the_seat(clock):
    run = Running(5, absent=1, rules={"hands": 4})
    run.start()
    watcher, late = Page(run, run.organizer), Page(run, run.members[4])
    assert watcher.says("board").count("not here yet") == 4
    game = play_hands(run.sit(clock), 1)
    assert "Hand 2 of 4" in watcher.says("board")
    assert tuple(map(int, re.findall(r"<b>(\d+)</b>", watcher.html("board")))) == game.score
    late.tap("arrive")
    assert "You’ll be seated in round 2" in late.says("you")
    Page(run, run.members[1]).tap("leave")
    assert "Player 2 (left)" in watcher.says("board")
    assert "Take a bot’s seat" in late.says("you")
    assert late.tap("take-bot-seat")["go"] == f"/t/{run.table().code}/"
    assert "Player 5 (joins at the next deal)" in watcher.says("board")


def test_a_leaver_who_checks_back_in_can_take_their_seat_back(clock):
    run = Running(rules={"hands": 4})
    run.start()
    run.sit(clock)
    page = Page(run, run.members[1])
    page.tap("leave")
    page.tap("join")
    assert "Take my seat back" in page.says("you") and "data-go" not in page.html("you")
    assert page.tap("take-bot-seat")["go"] == f"/t/{run.table().code}/"
    assert "Go to my seat" in page.says("you")


def test_a_no_show_is_told_what_they_missed_and_the_others_why_the_night_waits(clock):
    run = Running(break_minutes=1)
    run.start()
    play_hands(run.sit(clock, but=[run.members[3]]))
    results.count_ended()
    clock.run(61)
    pace.keep_up()
    absent = Page(run, run.members[3])
    assert "You missed round 1" in absent.says("you")
    assert "only 3 are checked in" in Page(run, run.members[1]).says("you")
    assert "could not start by itself" in Page(run, run.organizer).says("controls")
    absent.tap("join")
    pace.keep_up()
    assert "Round 2: you’re at table 1" in absent.says("you")


def test_a_new_round_calls_its_players_from_any_page_until_they_sit_down(monkeypatch):
    run, frames, pushed = Running(), [], []
    first, *others = (member.player_id for member in run.members)
    monkeypatch.setattr(news, "send", lambda players, frame: frames.append((list(players), frame)))
    monkeypatch.setattr(calling.presence, "online", lambda _: {first})
    monkeypatch.setattr(calling.push, "send", lambda players, *_, **__: pushed.extend(players))
    call = {"type": "awaited", "table": run.start().tables.get().code}
    assert sorted(players for players, frame in frames if frame == call) == [
        [each] for each in (first, *others)
    ]
    assert sorted(pushed) == others and calling.tables_waiting(first) == [call]
    connect(call["table"], first)
    assert calling.tables_waiting(first) == []


def test_the_bell_and_a_stuck_tables_end_leave_replays_for_members_alone(clock):
    run = Running(8, rules={"hands": 8}, round_count=1)
    run.start()
    page, parties = Page(run, run.organizer), [run.sit(clock, number) for number in (1, 2)]
    play_hands(parties[1], 1)
    page.tap("bell 1")
    assert "The bell has rung" in page.says("board")
    assert len(play_hands(parties[0]).scored) == 1
    assert page.tap("end-table 1 2")["message"] == "Table 2 has ended."
    assert "the night" in page.says("prizes") and "You finished" in page.says("you")
    assert "no bell to ring" in page.tap("bell 1")["refusal"]
    shown = page.client.get(f"{page.url}rounds/1/").text
    links = re.findall(r'href="(/matches/[^"]+)"', shown)
    assert len(links) == 4 and {page.client.get(link).status_code for link in links} == {200}
    assert statuses(browser(guest("Stranger")), run.table().match_id) == {404}


def test_a_table_that_was_ended_before_any_score_offers_no_dead_link(clock):
    run = Running()
    run.start()
    run.sit(clock)
    page = Page(run, run.organizer)
    page.tap("end-table 1 1")
    shown = page.client.get(f"{page.url}rounds/1/").text
    links = re.findall(r'href="(/matches/[^"]+)"', shown)
    assert "Done" in shown and all(page.client.get(link).status_code == 200 for link in links)
    assert len(run.checked_in()) == 4


def test_one_more_round_is_added_once_however_often_it_is_tapped(clock):
    run = Running(round_count=1)
    play_round(run, clock)
    page = Page(run, run.organizer)
    assert 'value="add-round 2"' in page.html("controls")
    page.tap("add-round 2")
    page.tap("add-round 2")
    assert run.night.round_count == 2 and "Start round 2" in page.says("controls")


def test_an_organizer_pins_and_pairs_from_the_page():
    run = Running(8, movement="pairs")
    page, one, other = Page(run, run.organizer), run.members[2], run.members[7]
    assert "Choose who stays" in page.tap("pin", table="2")["refusal"]
    assert "table’s number" in page.tap("pin", pinned=one.pk, table="two")["refusal"]
    assert "own partner" in page.tap("pair", one=one.pk, other=one.pk)["refusal"]
    page.tap("pin", pinned=one.pk, table="2")
    page.tap("pair", one=one.pk, other=other.pk)
    assert "Player 3 stays at table 2" in page.says("people")
    page.tap("start 1")
    assert "you’re at table 2 Your partner is Player 8" in Page(run, one).says("you")


def test_a_stranger_joins_an_open_night_by_name_and_looking_makes_no_guest():
    run = Running(open_to_all=True)
    page, players = Page(run), Player.objects.count()
    assert "Everyone is welcome" in page.client.get(page.url).text
    assert Player.objects.count() == players
    page.tap("join", name="Pat & Lee")
    assert "You’re checked in" in page.says("you")
    assert "Pat &amp; Lee" in Page(run, run.organizer).html("people")


def test_only_the_parts_that_changed_are_sent_again():
    run = Running(5, absent=1)
    page = Page(run, run.members[1])
    parts = page.client.get(f"{page.url}parts/").json()["parts"]
    have = {"have": ",".join(f"{name}:{part['digest']}" for name, part in parts.items())}
    Page(run, run.members[4]).tap("arrive")
    assert list(page.client.get(f"{page.url}parts/", have).json()["parts"]) == ["people"]


def test_the_buttons_work_without_a_script():
    run = Running(absent=1)
    page = Page(run, run.organizer)
    assert (
        "only 3 are checked in" in page.client.post(page.url, {"do": "start 1"}, follow=True).text
    )
