"""Child processes that can be stopped, killed and restarted, and never outlive the test run."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

LOOPBACK = "127.0.0.1"

_held = []


def clean_environment():
    """This process's environment, less everything that would configure the product."""
    settings = ("EUCHRE_", "DJANGO_", "CELERY_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "PYTHON")
    return {name: value for name, value in os.environ.items() if not name.startswith(settings)}


def free_port():
    """A port from the system. Linux then gives it to nobody else, even while a server restarts."""
    holder = socket.socket()
    holder.bind((LOOPBACK, 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        # A server can bind beside a socket that has this option and does not listen.
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        _held.append(holder)
    else:
        holder.close()
    return port


def wait_until(condition, what, timeout=60):
    """The first true answer of `condition`. `what` finishes the sentence "Gave up waiting for"."""
    deadline = time.monotonic() + timeout
    while not (answer := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what} after {timeout} s.")
        time.sleep(0.02)
    return answer


class ProcessDied(RuntimeError):
    pass


class Process:
    """A command in a process group of its own, with its output appended to one log file."""

    stop_signal = signal.SIGTERM
    orphan_signal = "KILL"

    def __init__(self, name, command, folder, **popen_options):
        self.name = name
        self.command = [str(word) for word in command]
        self.log_path = Path(folder) / f"{name}.log"
        self._options = {"cwd": folder, **popen_options}
        self._child = None
        self._tether = None
        self._log_start = 0

    @property
    def running(self):
        return self._child is not None and self._child.poll() is None

    @property
    def pid(self):
        return self._child.pid

    @property
    def log(self):
        return self.log_path.read_text(errors="replace") if self.log_path.exists() else ""

    @property
    def log_since_start(self):
        return self.log[self._log_start :]

    def is_ready(self):
        return True

    def launch(self):
        """Start without waiting, so that several processes can start together."""
        if self.running:
            return
        self.kill()
        self._log_start = len(self.log)
        with self.log_path.open("ab") as log:
            self._child = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self._options,
            )
        # The pipe closes however the test run ends, even by kill -9, and the shell then acts.
        self._tether = subprocess.Popen(
            ["sh", "-c", f"read _; kill -s {self.orphan_signal} -- -{self._child.pid}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def start(self):
        self.launch()
        return self.wait_ready()

    def wait_ready(self):
        try:
            wait_until(self._ready_or_dead, f"{self.name} to start", timeout=120)
        except BaseException as error:
            error.add_note(self.log_since_start)
            self.kill()
            raise
        return self

    def _ready_or_dead(self):
        if not self.running:
            raise ProcessDied(f"{self.name} exited with {self._child.returncode} as it started.")
        return self.is_ready()

    def send_signal(self, number):
        """Signal the whole group, as a terminal does."""
        os.killpg(self._child.pid, number)

    def freeze(self):
        self.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.send_signal(signal.SIGCONT)

    def stop(self, timeout=20):
        """Ask it to end, and give its exit code. A process that won't is killed, and that fails."""
        if self._child is None:
            return None
        try:
            self._child.send_signal(self.stop_signal)
            return self._child.wait(timeout)
        finally:
            self.kill()

    def kill(self):
        if self._child is None:
            return
        with suppress(ProcessLookupError, PermissionError):
            self.send_signal(signal.SIGKILL)
        self._child.wait()
        self._tether.kill()
        self._tether.communicate()
        self._child = self._tether = None

    def restart(self):
        self.stop()
        return self.start()
