"""Throwaway Postgres and Redis servers on loopback. Making one skips the test if it is missing."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress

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
    """Keeps its data over a stop or a kill."""

    # SIGTERM would wait for every client to leave, and SIGKILL would leak shared memory.
    stop_signal = signal.SIGINT
    orphan_signal = "QUIT"

    def __init__(self, port=None, *, fsync=False):
        self.programs = programs.require(programs.postgres_folder(), "postgresql")
        self.port = port or free_port()
        self.url = self.url_at(self.port)
        folder = tempfile.mkdtemp(prefix="euchre-postgres-")
        # Postgres refuses to run as root.
        self._account = {}
        if os.geteuid() == 0:
            account = _unprivileged_account()
            os.chown(folder, account.pw_uid, account.pw_gid)
            self._account = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
        self._made = False
        command = [self.programs / "postgres", "-D", "data", "-h", LOOPBACK, "-p", self.port]
        # Only processes die in tests, never the machine, so nothing is lost without fsync.
        command += ["-c", f"fsync={fsync}", "-c", "unix_socket_directories="]
        super().__init__("postgres", command, folder, **self._account)

    @staticmethod
    def url_at(port):
        return f"postgres://euchre@{LOOPBACK}:{port}/postgres"

    def launch(self):
        if not self._made:
            options = ["--username=euchre", "--auth=trust", "--encoding=UTF8", "--locale=C"]
            subprocess.run(
                [self.programs / "initdb", *options, "--no-sync", "data"],
                cwd=self._folder,
                stdout=subprocess.DEVNULL,
                check=True,
                **self._account,
            )
            self._made = True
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

    def kill(self):
        """Every backend leads a process group of its own, so each is killed by its id."""
        backends = psutil.Process(self.pid).children() if self.running else []
        super().kill()
        for backend in backends:
            with suppress(psutil.Error):
                backend.kill()

    def is_ready(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


def _unprivileged_account():
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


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
