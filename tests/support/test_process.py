import socket
import subprocess
import sys
from pathlib import Path

from tests.support.process import LOOPBACK, free_port, wait_until

RUN = """
import sys
from tests.support.process import Process
folder, host, port = sys.argv[1:]
Process("child", [sys.executable, "-m", "http.server", "--bind", host, port], folder).launch()
sys.stdin.read()
"""


def test_a_server_dies_with_a_test_run_that_is_killed(tmp_path):
    port = free_port()

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    command = [sys.executable, "-c", RUN, tmp_path, LOOPBACK, str(port)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, cwd=Path(__file__).parents[2]) as run:
        wait_until(listening, "the child to listen")
        run.kill()
    wait_until(lambda: not listening(), "the child to die")
