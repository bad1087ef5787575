import pytest

from euchre import Deal, Rules
from euchre.shuffle import Shuffle, commitment
from tables import selectors
from tables.services import hosting, matches, quick_match, seating
from tests.tables.club import Party, connect, guest, race, refusal

pytestmark = pytest.mark.django_db

TWO = ("person", "person", "open", "easy")
SHORT = Rules(target=1)


def test_the_host_sets_a_seat_to_any_bot_or_to_open():
    party = Party(TWO, start=False)
    hosting.set_seat(party.code, party.host, 2, "hard")
    hosting.set_seat(party.code, party.host, 3, "open")
    assert (party.seat(2)["level"], party.seat(3)["kind"]) == ("hard", "open")
    assert refusal(hosting.set_seat, party.code, party.host, 1, "easy") == "seat_taken"


def test_a_removed_player_cannot_sit_down_again():
    party = Party(TWO, start=False)
    hosting.remove(party.code, party.host, 1)
    assert party.seat(1)["kind"] == "open"
    assert refusal(seating.sit, party.code, party.players[1], 2) == "forbidden"


@pytest.mark.parametrize("start", [False, True])
def test_only_the_host_arranges_seats_and_only_between_matches(start):
    party = Party(TWO, start=start)
    player = party.host if start else party.players[1]
    assert refusal(hosting.set_seat, party.code, player, 3, "hard") == "forbidden"
    assert refusal(hosting.remove, party.code, player, int(start)) == "forbidden"
    assert refusal(hosting.swap_partners, party.code, player) == "forbidden"


def test_a_rematch_begins_when_everyone_has_asked(clock):
    party = Party(TWO, rules=SHORT)
    first = party.finish()
    for position, player in party.players.items():
        assert party.state()["table"]["status"] == "finished"
        matches.add_entropy(party.code, player, f"again {position}")
        matches.ask_for_rematch(party.code, player)
    state = party.state()
    assert (state["seq"], state["view"]["score"]) == (0, [0, 0])
    assert state["match"] != str(first.id)


def test_a_rematch_does_not_wait_long_for_someone_who_has_gone(clock):
    party = Party(TWO, rules=SHORT)
    party.finish()
    party.hang_up[1]()
    matches.ask_for_rematch(party.code, party.host)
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
        hosting.swap_partners(party.code, party.host)
        hosting.start(party.code, party.host)
    table = party.state()["table"]
    assert {seat["player"]: seat["wins"] for seat in table["seats"]} == wins
    assert (table["matches_played"], len(partners)) == (3, 3)


def test_every_deal_follows_from_the_published_hash_and_the_players_entropy():
    party = Party(TWO, start=False, rules=Rules(target=5))
    published = party.state()["table"]["commitment"]
    matches.add_entropy(party.code, party.players[1], "mine 🎲")
    seating.sit(party.code, party.players[1], 2)
    hosting.start(party.code, party.host)
    assert refusal(matches.add_entropy, party.code, party.host, "late") == "stale"
    shown = str(party.state(party.host))
    record = selectors.record(party.finish()).to_json()
    secret, entropy = record["shuffle"]["secret"], record["shuffle"]["entropy"]
    assert (commitment(secret), entropy) == (published, ["", "", "mine 🎲", ""])
    assert secret not in shown
    for number, hand in enumerate(record["hands"]):
        assert Deal.parse(hand) == Shuffle(secret, tuple(entropy)).deal(Rules(), number)
    assert party.state()["table"]["commitment"] != published


@pytest.mark.django_db(transaction=True)
def test_five_who_ask_for_a_quick_match_at_once_fill_one_table_and_open_another():
    codes = []
    race(*[(lambda player: codes.append(quick_match.seat(player)), guest()) for _ in range(5)])
    assert sorted(codes.count(code) for code in set(codes)) == [1, 4]


def test_a_full_quick_match_starts_by_itself_even_with_no_entropy(clock):
    players = [guest() for _ in range(4)]
    (code,) = {quick_match.seat(player) for player in [*players, players[0]]}
    for player in players:
        connect(code, player)
    clock.run(3)
    assert selectors.table_in_play(players[3]).code == code


def test_quick_match_passes_over_private_odd_and_abandoned_tables(clock):
    gone = Party(TWO, start=False, visibility="public")
    gone.hang_up[0](), gone.hang_up[1]()
    others = [
        gone,
        Party(TWO, start=False),
        Party(TWO, start=False, visibility="public", rules=SHORT),
    ]
    clock.run(11)
    assert quick_match.seat(guest()) not in [party.code for party in others]


def test_a_full_table_made_by_a_host_waits_for_its_host(clock):
    party = Party(start=False, visibility="public")
    for player in party.players.values():
        matches.add_entropy(party.code, player, "x")
    clock.run(600)
    assert party.state()["table"]["status"] == "waiting"
