import pytest
from django.utils import timezone

from euchre import Rules
from euchre_site.accounts.models import Player
from euchre_site.history import damage, ledger, rebuild
from euchre_site.history.models import Appearance
from tables.domain import seating
from tables.models import Hand, Match, Move, PendingResult
from tables.store.commit import commit
from tests.euchre_site.test_daily import begin
from tests.euchre_site.test_ledger import books, counted
from tests.tables.party import SOLO, Party, browser, member, statuses

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("lost_tasks")]

ADMIN = "/admin/moderation/setasidematch/"
DAMAGE = {
    "an illegal move": lambda: Move.objects.filter(seq=0).update(text="play 9C"),
    "lost moves": lambda: Move.objects.filter(seq__gt=2).delete(),
    "a garbled deal": lambda: Hand.objects.update(deal=[1]),
}


def short():
    return Party(SOLO, rules=Rules(target=1))


def told(caplog, match):
    return sum(
        str(match.id) in line.message for line in caplog.records if line.levelname == "ERROR"
    )


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_match_is_tried_less_and_less_often_and_holds_up_no_other(kind, clock, caplog):
    broken = short().finish()
    DAMAGE[kind]()
    clock.skip(1)
    whole = counted(short())
    assert [each.match for each in Appearance.objects.all()] == [whole]
    failures = []
    for seconds in 59, 2, 61, 540:
        clock.skip(seconds)
        ledger.count_overdue()
        failures.append(PendingResult.objects.get().failures)
    assert (failures, told(caplog, broken)) == ([1, 2, 2, 3], 1)
    assert "9C" not in caplog.text


def test_the_operator_sees_it_and_it_counts_once_mended():
    match, first = short().finish(), Move.objects.get(seq=0)
    DAMAGE["an illegal move"]()
    ledger.count_ended()
    operator, marker = (
        browser(Player.objects.create_superuser("op").pk),
        PendingResult.objects.get(),
    )
    for path in ADMIN, f"{ADMIN}{marker.pk}/change/":
        page = operator.get(path).text
        assert str(match.id) in page and "IllegalMove" in page
    first.save()
    operator.post(ADMIN, {"action": "retry", "_selected_action": marker.pk})
    ledger.count_ended()
    assert (Appearance.objects.count(), PendingResult.objects.count()) == (1, 0)


def test_a_match_damaged_after_counting_keeps_its_figures_and_breaks_no_page(caplog):
    party = Party(SOLO, rated=True)
    match, client, before = counted(party), browser(party.host), books()
    DAMAGE["lost moves"]()
    assert statuses(client, match.id) == {404}
    assert "damaged" in client.get(f"/matches/{match.id}/").text
    assert client.get("/history/").status_code == 200
    assert "damaged" in damage.exported(match)["error"]
    rebuild.run()
    assert (books(), told(caplog, match)) == (before, 1)


def test_a_damaged_attempt_at_the_daily_deals_keeps_no_other_from_being_scored():
    broken = begin(member())
    broken.finish()
    Match.objects.update(result=None)
    DAMAGE["an illegal move"]()
    whole = begin(member())
    whole.finish()
    assert browser(whole.host).get("/daily/").context["attempt"].points
    assert "could not be scored" in browser(broken.host).get("/daily/").text


def test_a_damaged_attempt_cannot_be_resumed_and_says_why():
    party = begin(member())
    party.move()
    commit(party.code, seating.leave, party.host)
    DAMAGE["an illegal move"]()
    answer = browser(party.host).post(f"/daily/?day={timezone.now().date()}", follow=True)
    assert "damaged" in answer.text
