from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from tables.models import Process
from tables.upkeep import connections
from tests.tables.party import Party, connect

pytestmark = pytest.mark.django_db


def connected(party):
    return party.state()["table"]["seats"][0]["connected"]


def test_the_late_close_of_an_old_socket_leaves_a_player_connected():
    party = Party()
    hang_up_new = connect(party.code, party.host)
    party.hang_up[0]()
    assert connected(party)
    hang_up_new()
    assert not connected(party)


def test_sockets_die_with_their_process():
    party = Party()
    other_process = uuid4()
    connections.beat(other_process)
    connect(party.code, party.host, other_process)
    party.hang_up[0]()
    connections.drop_those_of_dead_processes()
    assert connected(party)
    Process.objects.update(beat_at=timezone.now() - timedelta(minutes=1))
    connections.drop_those_of_dead_processes()
    assert not connected(party)
    assert not connections.beat(other_process)
