"""The product as its host runs it: real `euchre serve` and `euchre worker` processes."""

import secrets
import subprocess
import sysconfig
import tempfile
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from tests.support import prepared
from tests.support.process import LOOPBACK, Process, clean_environment, free_port
from tests.support.services import Postgres, Redis

EUCHRE = Path(sysconfig.get_path("scripts")) / "euchre"


class Web(Process):
    def __init__(self, name, program, host, folder, env):
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        command = [program, "serve", "--port", self.port, *(["--host", host] if host else [])]
        super().__init__(name, command, folder, env=env)

    def is_ready(self):
        connection = HTTPConnection(LOOPBACK, self.port, timeout=10)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()


class Worker(Process):
    def is_ready(self):
        return "ready" in self.log_since_start.lower()


class Server:
    """One site with data of its own: `with Server() as server`, or `start()` then `close()`.

    With `production` it has its own Postgres and Redis. `start`, `stop`, `kill` and `restart` act
    on every web process and worker, and keep the data and ports. Each of `webs`, `workers`,
    `postgres` and `redis` has the same four methods. A change to `env` counts from the next start.

    It begins with a copy of a migrated database and of the collected static files. With `fresh`
    it has neither, and makes them as a first start does.
    """

    def __init__(
        self,
        production=False,
        *,
        webs=1,
        workers=1,
        env=None,
        host=None,
        program=EUCHRE,
        fsync=False,
        fresh=False,
    ):
        self.production = production
        self.postgres = self.redis = None
        self.webs, self.workers = [], []
        self._program, self._host = program, host
        self._fresh = fresh or program != EUCHRE
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="euchre-")))
            self.env = clean_environment() | {
                "EUCHRE_DATA_DIR": str(self.folder / "data"),
                "EUCHRE_RATE_LIMITS": "off",
                "PYTHONUNBUFFERED": "1",
            }
            if production:
                make_data = None if self._fresh else prepared.copy_postgres
                self.postgres = stack.enter_context(Postgres(fsync=fsync, make_data=make_data))
                self.redis = stack.enter_context(Redis())
                self.env["DATABASE_URL"] = self.postgres.url
                self.env["REDIS_URL"] = self.redis.url
                self.env["EUCHRE_SECRET_KEY"] = secrets.token_urlsafe(50)
            self.env.update(env or {})
            for _ in range(webs):
                self.add_web()
            for _ in range(workers if production else 0):
                self.add_worker()
            self._resources = stack.pop_all()

    def add_web(self):
        """One more `euchre serve`, on a port of its own. It is not started yet."""
        name = f"web-{len(self.webs) + 1}"
        self.webs.append(Web(name, self._program, self._host, self.folder, self.env))
        return self.webs[-1]

    def add_worker(self):
        """One more `euchre worker`. It is not started yet."""
        name = f"worker-{len(self.workers) + 1}"
        self.workers.append(Worker(name, [self._program, "worker"], self.folder, env=self.env))
        return self.workers[-1]

    @property
    def url(self):
        return self.webs[0].url

    @property
    def port(self):
        return self.webs[0].port

    @property
    def processes(self):
        return [*self.webs, *self.workers]

    @property
    def log(self):
        return "".join(f"== {process.name}\n{process.log}" for process in self.processes)

    def manage(self, *arguments):
        """Run `euchre manage` on this site's database."""
        command = [self._program, "manage", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True)

    def start(self):
        if not self._fresh:
            self._prepare()
        for process in self.processes:
            process.launch()
        for process in self.processes:
            process.wait_ready()
        return self

    def _prepare(self):
        data = self.folder / "data"
        data.mkdir(exist_ok=True)
        if not (data / "static").exists():
            prepared.copy_static_files(data / "static")
        if "DATABASE_URL" not in self.env and not (data / "euchre.sqlite3").exists():
            prepared.copy_sqlite(data / "euchre.sqlite3")

    def stop(self):
        for process in self.processes:
            process.stop()

    def kill(self):
        for process in self.processes:
            process.kill()

    def restart(self):
        self.stop()
        return self.start()

    def close(self):
        with self._resources:
            self.kill()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, kind, error, traceback):
        if error:
            error.add_note(
                "".join(f"== {each.name}\n{each.log[-4000:]}" for each in self.processes)
            )
        self.close()
