"""Nobody who has gone, or who may not sit with the others, is dealt in."""

import pytest

import tables
from euchre import Rules
from euchre_site.history import ledger
from euchre_site.history.models import Appearance
from euchre_site.moderation.models import Block
from tables.domain import hosting, lifecycle, seating
from tables.store.commit import commit
from tests.tables.party import Party, connect, from_the_database, guest, race, refusal

pytestmark = pytest.mark.django_db

SHORT = Rules(hands=1)


def ask_again(party, *positions):
    for position in positions:
        commit(party.code, lifecycle.add_entropy, party.players[position], "x")
        commit(party.code, lifecycle.ask_for_rematch, party.players[position])


def dealt_in(party):
    assert party.table.in_play
    return [tenure.player_id for tenure in party.table.match.tenures]


def test_someone_who_went_home_after_a_rated_match_is_not_in_the_next_and_loses_nothing(clock):
    party = Party(rated=True)
    gone = party.players[1]
    first = party.finish()
    party.hang_up[1]()
    ask_again(party, 0, 2, 3)
    assert not party.seat(1)["connected"]
    clock.run(10)
    seat = party.seat(1)
    assert (seat["kind"], seat["player"], seat["kept_for"]["name"]) == ("bot", None, "Player 1")
    assert party.table == from_the_database(party.code)
    party.reconnect(1)
    assert refusal(commit, party.code, seating.sit, gone, 1) == "forbidden"
    party.finish()
    ledger.count_ended()
    rated = Appearance.objects.filter(rating_after__isnull=False)
    assert [each.match_id for each in rated.filter(player=gone)] == [first.id]
    assert rated.filter(player=party.host).count() == 2
    assert refusal(commit, party.code, seating.sit, guest(), 1) == "seat_taken"
    commit(party.code, seating.sit, gone, 1)
    assert (party.seat(1)["player"], party.seat(1)["kept_for"]) == (gone, None)


def test_after_a_minute_those_who_asked_can_start_without_a_host_who_idles(clock):
    party = Party(rules=SHORT)
    party.finish()
    clock.run(300)
    ask_again(party, 1)
    clock.run(59)
    ask_again(party, 2)
    assert refusal(commit, party.code, hosting.start, party.players[1]) == "forbidden"
    clock.run(1)
    assert party.state()["table"]["stalled"] and not party.table.in_play
    assert refusal(commit, party.code, hosting.start, party.players[3]) == "forbidden"
    commit(party.code, hosting.start, party.players[2])
    assert dealt_in(party) == [None, party.players[1], party.players[2], None]
    assert party.seat(0)["kept_for"]["id"] == party.host and not party.table.stalled
    assert party.table.host_id == party.players[1]


def test_a_swap_of_partners_gives_everyone_another_minute_to_ask(clock):
    party = Party(rules=SHORT)
    party.finish()
    ask_again(party, 0)
    clock.run(60)
    commit(party.code, hosting.swap_partners, party.host)
    ask_again(party, 1)
    clock.run(59)
    assert refusal(commit, party.code, hosting.start, party.players[1]) == "forbidden"


def test_a_kept_seat_is_taken_back_at_the_next_deal_even_at_a_locked_table():
    party = Party(rules=Rules(hands=2))
    party.finish()
    party.hang_up[1]()
    commit(party.code, hosting.start, party.host)
    assert dealt_in(party)[1] is None
    party.reconnect(1)
    commit(party.code, seating.sit, party.players[1], 1)
    party.play_until(lambda game: game.scored)
    assert party.seat(1)["player"] == party.players[1]


def test_someone_who_left_in_mid_match_may_have_their_own_seat_again():
    party = Party()
    commit(party.code, seating.leave, party.players[1])
    commit(party.code, seating.leave, party.players[2])
    assert refusal(commit, party.code, seating.sit, party.players[1], 2) == "forbidden"
    assert refusal(commit, party.code, seating.sit, party.players[1], 1) is None
    tables.leave_everywhere(party.players[2])
    assert party.seat(2)["kept_for"] is None


def test_a_host_who_has_gone_is_not_host_of_the_next_match(clock):
    party = Party(rules=SHORT)
    party.finish()
    party.hang_up[0]()
    ask_again(party, 1, 2, 3)
    clock.run(10)
    party.reconnect(0)
    assert (dealt_in(party)[0], party.table.host_id) == (None, party.players[1])


@pytest.mark.parametrize(
    ("options", "waited_for"),
    [({}, True), ({"rated": True}, False), ({"visibility": "public"}, False)],
)
def test_only_an_unrated_first_match_among_friends_keeps_an_absent_persons_seat(
    options, waited_for
):
    party = Party(start=False, **options)
    party.hang_up[1]()
    commit(party.code, hosting.start, party.host)
    assert (party.players[1] in dealt_in(party)) == waited_for


def test_a_table_that_starts_itself_deals_in_nobody_who_queued_and_went(clock):
    party = Party(start=False, visibility="public", starts_itself=True)
    party.hang_up[3]()
    clock.run(10)
    assert dealt_in(party) == [*list(party.players.values())[:3], None]


@pytest.mark.parametrize(("blocker", "blocked"), [(1, 2), (2, 1)])
def test_a_block_parts_two_people_in_the_same_way_whoever_made_it(blocker, blocked):
    party = Party(rules=SHORT)
    players = party.players
    Block.objects.create(player_id=players[blocker], blocked_id=players[blocked])
    party.finish()
    ask_again(party, 0, 1, 2, 3)
    assert dealt_in(party) == [players[0], players[1], None, players[3]]
    assert refusal(commit, party.code, seating.sit, players[2], 2) == "forbidden"
    assert party.seat(2)["kept_for"] is None


@pytest.mark.django_db(transaction=True)
def test_a_rematch_that_races_a_leaver_goes_on_without_them():
    party = Party(rules=SHORT)
    party.finish()
    commit(party.code, lifecycle.add_entropy, party.host, "x")
    ask_again(party, 1, 2, 3)
    codes = race(
        (commit, party.code, lifecycle.ask_for_rematch, party.host),
        (commit, party.code, seating.leave, party.players[1]),
    )
    assert codes == [None, None]
    assert (party.table.in_play, party.seat(1)["kind"]) == (True, "bot")


@pytest.mark.django_db(transaction=True)
def test_a_block_that_races_a_rematch_holds_from_the_next_match_at_the_latest():
    party = Party(rules=SHORT)
    party.finish()
    commit(party.code, lifecycle.add_entropy, party.host, "x")
    ask_again(party, 1, 2, 3)
    block = Block(player_id=party.players[3], blocked_id=party.host)
    assert race((commit, party.code, lifecycle.ask_for_rematch, party.host), (block.save,)) == [
        None,
        None,
    ]
    party.finish()
    commit(party.code, hosting.start, party.host)
    assert party.players[3] not in dealt_in(party)


@pytest.fixture
def awaited():
    heard = []

    def hear(code, player_id, **_):
        heard.append(player_id)

    tables.player_awaited.connect(hear)
    yield heard
    tables.player_awaited.disconnect(hear)


def test_the_site_hears_once_an_absence_that_a_private_table_waits_for_someone(awaited):
    party = Party(rules=SHORT)
    seat = (party.game.turn + 1) % 4
    party.hang_up[seat]()
    assert awaited == []
    party.play_until(lambda game: game.over)
    assert awaited == [party.players[seat]]
    party.reconnect(seat)
    party.hang_up[seat]()
    ask_again(party, (seat + 1) % 4, (seat + 2) % 4)
    assert awaited == [party.players[seat]] * 2


def test_nobody_is_called_back_to_a_public_table_or_an_empty_one(awaited):
    public, alone = Party(visibility="public"), Party(("person", "easy", "easy", "easy"))
    public.hang_up[public.game.turn]()
    alone.play_until(lambda game: game.turn == 0)
    connect(alone.code, guest())
    alone.hang_up[0]()
    assert awaited == []
