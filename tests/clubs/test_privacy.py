"""What an outsider, a visitor and a former member can have of a club's tables and matches."""

import json

import pytest
from django.db import transaction

import tables
from euchre import Rules
from euchre_site.clubs import origins, signals
from euchre_site.clubs.models import Attendance, Member
from euchre_site.history import ledger
from tables.domain import access
from tables.infra import hub
from tables.services import gate
from tables.store.commit import commit
from tables.upkeep import connections
from tests.clubs.making import make_club, make_night
from tests.tables.party import Party, browser, connect, guest, refusal, statuses

pytestmark = pytest.mark.django_db


def table_of(origin, member, *, playing=True):
    spec = tables.TableSpec(
        occupants=[member.player_id, *[tables.Level.EASY] * 3],
        opener_id=member.player_id,
        rules=Rules(hands=1),
        origin=origin,
        locked=False,
        head_start=tables.HeadStart() if playing else None,
    )
    return Party.at(tables.open_table(spec).code, member.player_id)


def remove(member):
    with transaction.atomic():
        member.status = Member.Status.REMOVED
        member.save()
        signals.member_gone.send(None, member=member)


def test_a_private_clubs_table_and_match_do_not_exist_for_an_outsider():
    club, [ada, ben] = make_club(2)
    party = table_of(origins.of_club(club), ada)
    match = party.finish()
    ledger.count_ended()
    for outsider in None, guest("Outsider"):
        client = browser(outsider)
        assert client.get(f"/t/{party.code}/").status_code == 404
        assert refusal(gate.check, party.code, outsider) == "forbidden"
        assert statuses(client, match.id) == {404}
        assert client.get(f"/api/v1/matches/?player={ada.player_id}").json()["results"] == []
    assert client.post(f"/matches/{match.id}/same-four/").status_code == 404
    assert refusal(tables.invite, party.code, ada.player_id, outsider) == "forbidden"
    assert browser(ben.player_id).get(f"/t/{party.code}/").status_code == 200
    assert statuses(browser(ben.player_id), match.id) <= {200, 202, 302}


def test_anyone_may_watch_a_listed_clubs_table_but_only_a_member_may_sit():
    club, [ada, ben] = make_club(2, listed=True)
    party = table_of(origins.of_club(club), ada, playing=False)
    assert browser().get(f"/t/{party.code}/").status_code == 200
    assert refusal(tables.sit_down, party.code, guest(), 1) == "forbidden"
    assert refusal(tables.sit_down, party.code, ben.player_id, 1) is None
    assert refusal(commit, party.code, access.drop_in, ada.player_id, True) == "forbidden"
    assert tables.quick_match(ben.player_id, drop_in=True) != party.code


def test_someone_removed_from_a_listed_club_is_kept_from_its_tables():
    club, [ada, ben] = make_club(2, listed=True)
    party = table_of(origins.of_club(club), ada, playing=False)
    remove(ben)
    assert refusal(gate.check, party.code, ben.player_id) == "forbidden"
    assert refusal(gate.check, party.code, guest()) is None


def test_a_visitor_sees_the_night_that_they_came_to_and_sits_while_checked_in():
    club, [ada, visitor] = make_club(2)
    Member.objects.filter(pk=visitor.pk).update(status=Member.Status.VISITOR)
    nights = make_night(club, [visitor]), make_night(club)
    theirs, other = (table_of(origins.of_night(night, 1, 1), ada) for night in nights)
    own = table_of(origins.of_club(club), ada)
    seen = [tables.may_see(party.code, visitor.player_id) for party in (theirs, other, own)]
    assert seen == [True, False, False]
    Attendance.objects.update(checked_in=False)
    assert refusal(tables.sit_down, theirs.code, visitor.player_id, 1) == "forbidden"
    Attendance.objects.update(checked_in=True)
    assert refusal(tables.sit_down, theirs.code, visitor.player_id, 1) is None


@pytest.mark.django_db(transaction=True)
def test_someone_removed_loses_their_seat_and_socket_there_and_keeps_what_they_played():
    club, [ada, ben] = make_club(2)
    played = table_of(origins.of_club(club), ben).finish()
    party, elsewhere = table_of(origins.of_club(club), ada, playing=False), Party(start=False)
    tables.sit_down(party.code, ben.player_id, 2)
    for code in party.code, elsewhere.code:
        connect(code, ben.player_id)
    remove(ben)

    assert party.table.seat_of(ben.player_id) is None
    ended = connections.revoked(hub.PROCESS_ID)
    theirs = {each.id for each in party.table.connections if each.player_id == ben.player_id}
    assert ended == dict.fromkeys(theirs, gate.KEPT_OUT) and theirs
    client = browser(ben.player_id)
    assert client.get(f"/t/{party.code}/").status_code == 404
    assert statuses(client, played.id) <= {200, 202, 302}
    assert str(played.id) in json.dumps(client.get("/api/v1/matches/").json())


def test_the_link_of_a_table_that_has_closed_leads_a_member_to_the_club():
    club, [ada] = make_club(1)
    party = table_of(origins.of_club(club), ada)
    tables.end_now(party.code)
    assert browser(ada.player_id).get(f"/t/{party.code}/").url == club.get_absolute_url()
    assert browser().get(f"/t/{party.code}/").status_code == 404
