"""Throwaway Postgres, PgBouncer and Redis on loopback. A missing one skips the test."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
import redis

from tests.support import programs
from tests.support.process import LOOPBACK, Process, ProcessDied, free_port, wait_until


class Service(Process):
    """A process that owns its folder. Closing it deletes both."""

    def __init__(self, name, command, folder, **popen_options):
        super().__init__(name, command, folder, **popen_options)
        self._folder = folder

    def close(self):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *exception):
        self.close()


class Postgres(Service):
    """Keeps its data over a stop or a kill. `make_data(folder)` takes the place of initdb."""

    # SIGTERM would wait for every client to leave, and SIGKILL would leak shared memory.
    stop_signal = signal.SIGINT
    orphan_signal = "QUIT"

    def __init__(self, port=None, *, fsync=False, make_data=None):
        self.programs = programs.require(programs.postgres_folder(), "postgresql")
        self.port = port or free_port()
        self.url = self.url_at(self.port)
        folder = tempfile.mkdtemp(prefix="euchre-postgres-")
        self._account = _account_for(folder)
        self.data = Path(folder) / "data"
        self._make_data = make_data or self._initdb
        command = [self.programs / "postgres", "-D", "data", "-h", LOOPBACK, "-p", self.port]
        # Only processes die in tests, never the machine, so nothing is lost without fsync.
        command += ["-c", f"fsync={fsync}", "-c", "unix_socket_directories="]
        super().__init__("postgres", command, folder, **self._account)

    @staticmethod
    def url_at(port):
        return f"postgres://euchre@{LOOPBACK}:{port}/postgres"

    def _initdb(self, data):
        options = ["--username=euchre", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run(
            [self.programs / "initdb", *options, "--no-sync", data],
            cwd=self._folder,
            stdout=subprocess.DEVNULL,
            check=True,
            **self._account,
        )

    def launch(self):
        if not self.data.exists():
            self._make_data(self.data)
            if self._account:
                for path in self.data, *self.data.rglob("*"):
                    os.chown(path, self._account["user"], self._account["group"])
        super().launch()

    def start(self):
        return wait_until(self._start_unless_held, "the backends of a killed Postgres to exit")

    def _start_unless_held(self):
        try:
            return super().start()
        except ProcessDied:
            if "pre-existing shared memory block" in self.log_since_start:
                return None
            raise

    def send_signal(self, number):
        """Every backend leads a process group of its own, so each is signalled by its id."""
        if not self.running:
            return
        # Stopped first, so that it starts no backend after they are listed.
        super().send_signal(signal.SIGSTOP)
        for backend in psutil.Process(self.pid).children():
            with suppress(psutil.Error):
                backend.send_signal(number)
        super().send_signal(number)
        if number not in (signal.SIGSTOP, signal.SIGKILL):
            super().send_signal(signal.SIGCONT)

    def is_ready(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


def _account_for(folder):
    """Popen's options for a program that refuses to run as root, which is given the folder."""
    if os.geteuid() != 0:
        return {}
    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        account = pwd.getpwnam("nobody")
    os.chown(folder, account.pw_uid, account.pw_gid)
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


class PgBouncer(Service):
    """In session mode, and otherwise as it comes."""

    def __init__(self, postgres):
        program = programs.require(programs.pgbouncer(), "pgbouncer")
        self.port = free_port()
        self.url = Postgres.url_at(self.port)
        folder = Path(tempfile.mkdtemp(prefix="euchre-pgbouncer-"))
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host={LOOPBACK} port={postgres.port} user=euchre\n"
            f"[pgbouncer]\nlisten_addr = {LOOPBACK}\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = session\n"
        )
        super().__init__("pgbouncer", [program, "pgbouncer.ini"], folder, **_account_for(folder))

    def is_ready(self):
        return "process up" in self.log_since_start


class Redis(Service):
    """Saves nothing, so it comes back wiped from a stop or a kill."""

    def __init__(self, port=None):
        program = programs.require(programs.redis_server(), "redis-server")
        self.port = port or free_port()
        self.url = self.url_at(self.port)
        command = [program, "--bind", LOOPBACK, "--port", self.port, "--save", ""]
        super().__init__("redis", command, tempfile.mkdtemp(prefix="euchre-redis-"))

    @staticmethod
    def url_at(port):
        return f"redis://{LOOPBACK}:{port}/0"

    def connect(self):
        return redis.Redis.from_url(self.url)

    def is_ready(self):
        return "Ready to accept connections" in self.log_since_start
