import time

from tests.support.client import PATIENCE, Client

PATH = "/api/v1/analysis/?hand=JD,JH,AD,KD,AC&upcard=9S&seat=0&dealer=3&moves=pass,pass,pass,pass"


def test_a_stranger_is_answered_by_a_real_worker(server):
    stranger, deadline = Client(server.url, name=None), time.monotonic() + 3 * PATIENCE
    assert stranger.get(PATH).status_code == 202
    while (answer := stranger.get(PATH)).status_code == 202 and time.monotonic() < deadline:
        time.sleep(0.05)
    assert answer.json()["best"] == "call D alone"
