import pytest

from tables.infra.links import absolute_url


@pytest.mark.parametrize(
    ("peer", "link"),
    [("127.0.0.1", "http://172.18.0.4:8000/t/"), ("172.18.0.1", "http://localhost:8000/t/")],
)
def test_a_link_names_the_servers_own_address_only_when_it_is_not_in_a_container(
    rf, settings, peer, link
):
    settings.NETWORK_URL = "http://172.18.0.4:8000"
    request = rf.get("/", headers={"Host": "localhost:8000"}, REMOTE_ADDR=peer)
    assert absolute_url(request, "/t/") == link
