import pytest

from euchre_site.accounts.models import Player
from tables.domain import lifecycle
from tables.store import load
from tables.store.commit import commit
from tests.tables.party import connect

pytestmark = pytest.mark.django_db


def table_of(response):
    return load.table(response.url.split("/")[2])


def test_looking_at_home_makes_no_guest(client):
    assert client.get("/").status_code == 200
    assert not Player.objects.exists()


def test_play_now_deals_once_the_browser_has_added_to_the_shuffle_and_home_then_leads_back(client):
    response = client.post("/play/", {"level": "hard"})
    table = table_of(response)
    assert [seat.level for seat in table.seats] == ["", "hard", "hard", "hard"]
    connect(table.code, table.host_id)
    commit(table.code, lifecycle.add_entropy, table.host_id, "from the browser")
    assert table_of(response).match.entropy == ("from the browser", "", "", "")
    home = client.get("/").context
    assert (home["pressing"].code, home["level"]) == (table.code, "hard")


def test_a_code_opens_its_table_however_it_is_spaced(client):
    code = table_of(client.post("/host/")).code
    response = client.get(f"/t/{code[:4]} {code[4:8]}-{code[8:]}/")
    assert response.context["config"]["code"] == code


def test_an_unknown_code_gets_a_helpful_page(client):
    response = client.get("/t/123412341234/")
    assert response.status_code == 404
    assert "table_missing.html" in [template.name for template in response.templates]


def test_an_invite_never_points_a_friend_at_localhost(client, settings):
    settings.NETWORK_URL = "http://192.168.1.20:8000"
    path = client.post("/host/").url
    config = client.get(path, headers={"Host": "localhost:8000"}).context["config"]
    assert config["inviteUrl"] == f"http://192.168.1.20:8000{path}"


def test_a_new_name_reaches_the_table(client):
    response = client.post("/host/")
    version = table_of(response).version
    assert client.post("/name/", {"name": "Pat", "next": "//elsewhere.example"}).url == "/"
    table = table_of(response)
    assert (table.seats[0].name, table.version) == ("Pat", version + 1)
