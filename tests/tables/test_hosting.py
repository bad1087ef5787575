import pytest

import tables
from euchre import Deal, Rules
from euchre.shuffle import Shuffle, commitment
from tables.domain import hosting, lifecycle, seating
from tables.store.commit import commit
from tests.tables.party import Party, connect, guest, race, refusal

pytestmark = pytest.mark.django_db

TWO = ("person", "person", "open", "easy")
SHORT = Rules(target=1)


def test_the_host_sets_a_seat_to_any_bot_or_to_open():
    party = Party(TWO, start=False)
    commit(party.code, hosting.set_seat, party.host, 2, "hard")
    commit(party.code, hosting.set_seat, party.host, 3, "open")
    assert (party.seat(2)["level"], party.seat(3)["kind"]) == ("hard", "open")
    assert refusal(commit, party.code, hosting.set_seat, party.host, 1, "easy") == "seat_taken"


def test_a_removed_player_cannot_sit_down_again():
    party = Party(TWO, start=False)
    commit(party.code, hosting.remove, party.host, 1)
    assert party.seat(1)["kind"] == "open"
    assert refusal(commit, party.code, seating.sit, party.players[1], 2) == "forbidden"


@pytest.mark.parametrize("start", [False, True])
def test_only_the_host_arranges_seats_and_only_between_matches(start):
    party = Party(TWO, start=start)
    player = party.host if start else party.players[1]
    assert refusal(commit, party.code, hosting.set_seat, player, 3, "hard") == "forbidden"
    assert refusal(commit, party.code, hosting.remove, player, int(start)) == "forbidden"
    assert refusal(commit, party.code, hosting.swap_partners, player) == "forbidden"


def test_a_rematch_begins_when_everyone_has_asked(clock):
    party = Party(TWO, rules=SHORT)
    first = party.finish()
    for position, player in party.players.items():
        assert party.state()["table"]["status"] == "finished"
        commit(party.code, lifecycle.add_entropy, player, f"again {position}")
        commit(party.code, lifecycle.ask_for_rematch, player)
    state = party.state()
    assert (state["seq"], state["view"]["score"]) == (0, [0, 0])
    assert state["match"] != str(first.id)


def test_a_rematch_does_not_wait_long_for_someone_who_has_gone(clock):
    party = Party(TWO, rules=SHORT)
    party.finish()
    party.hang_up[1]()
    commit(party.code, lifecycle.ask_for_rematch, party.host)
    clock.run(9)
    assert party.state()["table"]["status"] == "finished"
    clock.run(1)
    assert party.state()["table"]["status"] == "playing"


def test_the_tally_follows_each_person_as_partners_swap():
    party = Party(rules=SHORT)
    wins, partners = dict.fromkeys(party.players.values(), 0), set()
    for _ in range(3):
        party.finish()
        seated = [seat["player"] for seat in party.state()["table"]["seats"]]
        for player in seated[party.game.winner :: 2]:
            wins[player] += 1
        partners.add(seated[2])
        commit(party.code, hosting.swap_partners, party.host)
        commit(party.code, hosting.start, party.host)
    table = party.state()["table"]
    assert {seat["player"]: seat["wins"] for seat in table["seats"]} == wins
    assert (table["matches_played"], len(partners)) == (3, 3)


def test_every_deal_follows_from_the_published_hash_and_the_players_entropy():
    party = Party(TWO, start=False, rules=Rules(target=5))
    published = party.state()["table"]["commitment"]
    commit(party.code, lifecycle.add_entropy, party.players[1], "mine 🎲")
    commit(party.code, seating.sit, party.players[1], 2)
    commit(party.code, hosting.start, party.host)
    assert refusal(commit, party.code, lifecycle.add_entropy, party.host, "late") == "stale"
    shown = str(party.state(party.host))
    record = tables.record_of(party.finish()).to_json()
    secret, entropy = record["shuffle"]["secret"], record["shuffle"]["entropy"]
    assert (commitment(secret), entropy) == (published, ["", "", "mine 🎲", ""])
    assert secret not in shown
    for number, hand in enumerate(record["hands"]):
        assert Deal.parse(hand) == Shuffle(secret, tuple(entropy)).deal(Rules(), number)
    assert party.state()["table"]["commitment"] != published


@pytest.mark.django_db(transaction=True)
def test_five_who_ask_for_a_quick_match_at_once_fill_one_table_and_open_another():
    codes = []
    race(*[(lambda player: codes.append(tables.quick_match(player)), guest()) for _ in range(5)])
    assert sorted(codes.count(code) for code in set(codes)) == [1, 4]


def test_a_full_quick_match_starts_by_itself_even_with_no_entropy(clock):
    players = [guest() for _ in range(4)]
    (code,) = {tables.quick_match(player) for player in [*players, players[0]]}
    for player in players:
        connect(code, player)
    clock.run(3)
    assert tables.tables_of(players[3]).get().code == code


def test_quick_match_passes_over_private_odd_and_abandoned_tables(clock):
    gone = Party(TWO, start=False, visibility="public")
    gone.hang_up[0](), gone.hang_up[1]()
    others = [
        gone,
        Party(TWO, start=False),
        Party(TWO, start=False, visibility="public", rules=SHORT),
    ]
    clock.run(11)
    assert tables.quick_match(guest()) not in [party.code for party in others]


def test_a_full_table_made_by_a_host_waits_for_its_host(clock):
    party = Party(start=False, visibility="public")
    for player in party.players.values():
        commit(party.code, lifecycle.add_entropy, player, "x")
    clock.run(600)
    assert party.state()["table"]["status"] == "waiting"
