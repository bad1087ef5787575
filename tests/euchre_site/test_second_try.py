import pytest

import tables
from euchre_site.review import second_try
from euchre_site.review.models import Review
from tables.models import Table
from tests.euchre_site.test_review_gaps import DEALER_PICKS_UP, played
from tests.euchre_site.test_uploads import upload_id
from tests.tables.party import Party, browser, guest, race

pytestmark = pytest.mark.django_db

# Ada's pick-up in the first hand, and Bo's in the second.
FIRST, SECOND = 3, 28


class Learner:
    def __init__(self):
        self.player = guest()
        self.client = browser(self.player)
        self.record = played(DEALER_PICKS_UP, DEALER_PICKS_UP)
        self.id = upload_id(self.client, self.record)

    def try_again(self, seq):
        return self.client.post(f"/matches/{self.id}/again/{seq}/").url.split("/")[2]


def test_a_second_try_ends_with_its_hand_and_is_compared_with_the_first():
    learner = Learner()
    first = learner.record.match.scored[1]
    call = str(first.moves[3][1])
    choices = [{"move": "pass", "points": 0.4}, {"move": call, "points": -0.35}]
    decision = {"seq": SECOND, "move": call, "best": "pass", "cost": 0.75, "choices": choices}
    decision["reason"] = "Too few trump."
    Review.objects.create(id=learner.id, upload_id=learner.id, decisions=[decision])
    again = Party.at(learner.try_again(SECOND), learner.player)
    again.move("pass")
    again.finish()
    assert len(again.game.scored) == 2 and not again.game.over

    page = learner.client.get(f"/t/{again.code}/compare/")
    tries, second = page.context["tries"], again.game.scored[1]
    assert [(each["words"], each["expected"]) for each in tries] == [
        ("pick it up", -0.35),
        ("pass", 0.4),
    ]
    for shown, hand in zip(tries, (first, second), strict=True):
        assert shown["tricks"] == hand.tricks_won[::-1]
        assert shown["points"] == hand.points[1] - hand.points[0]
    players = [{name for name, _, _ in each["plays"][0]} for each in tries]
    assert "Ada" in players[0] - players[1]
    assert "A better move" in page.text and "Too few trump." in page.text
    way_back = f"/matches/{learner.id}/review/?seat=1&move={SECOND}#move-{SECOND}"
    assert page.context["way_back"] == again.table.origin.url == way_back

    tables.close_table(again.code)
    assert learner.client.get(f"/t/{again.code}/compare/").context["tries"] == tries
    for stranger in (browser(), browser(guest())):
        assert stranger.get(f"/t/{again.code}/compare/").status_code == 404


def test_a_try_left_halfway_is_taken_up_again_and_a_finished_one_is_begun_afresh():
    learner = Learner()
    again = Party.at(learner.try_again(FIRST), learner.player)
    again.move()
    assert learner.try_again(FIRST) == again.code != learner.try_again(SECOND)
    assert learner.client.get(f"/t/{again.code}/compare/").url == f"/t/{again.code}/"
    again.finish()
    assert "hasn’t been through" in learner.client.get(f"/t/{again.code}/compare/").text
    assert learner.try_again(FIRST) != again.code


@pytest.mark.django_db(transaction=True)
def test_two_taps_at_once_open_one_table():
    learner = Learner()
    clients, path = [browser(learner.player) for _ in range(2)], f"/matches/{learner.id}/again/3/"
    race(*((client.post, path) for client in clients))
    assert Table.objects.count() == 1


@pytest.mark.parametrize("seq", [FIRST, SECOND])
@pytest.mark.parametrize("stop", [tables.close_table, tables.end_now])
def test_a_try_that_was_never_played_out_leads_back_to_the_review(stop, seq):
    learner = Learner()
    stop(code := learner.try_again(seq))
    assert learner.client.get(f"/t/{code}/compare/").url.endswith(f"#move-{seq}")


@pytest.mark.parametrize(
    ("move", "expected", "points", "cost", "lesson"),
    [
        ("best", 0.5, -2, 0.5, "A better move that scored worse"),
        ("other", -0.5, 2, 0.5, "A weaker move that scored better"),
        ("other", 0.03, 2, 0.5, "not down to this choice"),
        ("best", 0.1, 2, 0, "not down to this choice"),
        ("first", 0, 2, 0.5, "It was the same move"),
    ],
)
def test_a_result_is_not_taken_for_proof_of_a_move(move, expected, points, cost, lesson):
    first = {"move": "first", "expected": 0, "points": 1}
    second = {"move": move, "expected": expected, "points": points}
    assert lesson in second_try._lesson(first, second, {"best": "best", "cost": cost})
