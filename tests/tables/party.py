"""Players and tables made through the one write path, for tests that need no socket."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from uuid import uuid4

from django import db
from django.test import Client
from django.utils import timezone

import bots
import tables
from bots import medium
from bots.medium.knowledge import SeatKnowledge
from euchre_site.accounts.models import Player
from euchre_site.accounts.services import create_guest
from tables.domain import hosting, play, presence, seating
from tables.domain.enums import By
from tables.domain.state import Connection
from tables.infra import hub
from tables.infra.refusals import Refusal
from tables.models import LastSweep, Match
from tables.sockets import chat
from tables.sockets.views import Frames
from tables.store import cache, load
from tables.store.commit import commit
from tables.upkeep import sweeper

PASSWORD = "right bower 11"
SOLO = ("person", "medium", "medium", "medium")


def guest(name="Ada"):
    return create_guest(name).pk


def member(name="Ada"):
    player = create_guest(name)
    player.username = f"member{player.pk}"
    player.set_password(PASSWORD)
    player.save()
    return player.pk


def browser(player=None):
    """Django's test client, logged in as this player."""
    client = Client()
    if player:
        client.force_login(Player.objects.get(pk=player))
    return client


def statuses(client, match):
    """What every route that shows a match answers."""
    paths = [f"/api/v1/matches/{match}/{part}" for part in ("", "egn/", "review/")]
    paths += [f"/matches/{match}/{part}" for part in ("", "replay/", "review/")]
    answers = [*map(client.get, paths), client.post(f"/matches/{match}/again/0/")]
    return {answer.status_code for answer in answers}


def connect(code, player, process=hub.PROCESS_ID):
    """Open a socket, as far as the database can tell. Gives a function that closes it."""
    connection = Connection(uuid4(), player, process)
    commit(code, presence.arrive, connection)
    return lambda: refusal(commit, code, presence.depart, [connection.id])


def person_moves(player, turn, text):
    commit(turn.code, play.person_moves, player, turn, text)


def say(code, player, text):
    chat.say(code, player, text, uuid4())


def frame(table, player):
    return Frames(table, timezone.now()).whole(player)


def from_the_database(code):
    """The table as a process that has just started would read it."""
    remembered = cache.get(code)
    cache.forget(code)
    try:
        return load.table(code)
    finally:
        cache.forget(code)
        if remembered:
            cache.put(remembered)


def usual_move(view):
    """Medium's move without its look ahead, which is most of its time."""
    return view.legal[0] if len(view.legal) == 1 else medium.prefer(SeatKnowledge(view), view.legal)


class Party:
    """A table. Each of `seats` is "person", "open" or a level, and the first person is host."""

    def __init__(self, seats=("person",) * 4, *, start=True, **options):
        person = member if options.get("rated") else guest
        self.players = {
            position: person(f"Player {position}")
            for position, wish in enumerate(seats)
            if wish == "person"
        }
        self.host = next(iter(self.players.values()), None) or guest("Host")
        wishes = ["open" if wish == "person" else wish for wish in seats]
        self.code = tables.host_table(self.host, wishes, **options).code
        self.hang_up = {}
        for position, player in self.players.items():
            self.hang_up[position] = connect(self.code, player)
            commit(self.code, seating.sit, player, position)
        if start:
            commit(self.code, hosting.start, self.host)

    @classmethod
    def at(cls, code, player):
        """A table that was opened some other way, with its player connected."""
        party = cls.__new__(cls)
        party.code, party.host = code, player
        connect(code, player)
        return party

    @property
    def table(self):
        return load.table(self.code)

    @property
    def game(self):
        return self.table.log.game

    @property
    def seq(self):
        return self.table.log.seq

    def seat(self, position):
        return self.state()["table"]["seats"][position]

    def reconnect(self, position):
        self.hang_up[position] = connect(self.code, self.players[position])

    def state(self, player=None):
        return json.loads(frame(self.table, player))

    def move(self, text=None):
        """Move for whoever is on turn, as Medium would unless told."""
        turn = play.turn_at(self.table)
        move = text or bots.choose("medium", turn.view, turn.seed)
        if turn.level:
            commit(self.code, play.bot_moves, turn.id, move)
        else:
            person_moves(turn.player_id, turn.id, str(move))

    def play_until(self, condition):
        while not condition(self.game):
            self.move()

    def finish(self):
        """Play to the end in one write, which is ten times as quick as move by move."""

        def play_out(table, inputs):
            while turn := play.turn_at(table):
                move = usual_move(turn.view)
                table = play._move(table, inputs, move, By.BOT if turn.level else By.PERSON)
            return table

        return Match.objects.get(id=commit(self.code, play_out).match.id)


class Clock:
    """The time as the server sees it, which a test moves on."""

    def __init__(self, now):
        self.now = now

    def skip(self, seconds):
        """Time passes with the server down."""
        self.now += timedelta(seconds=seconds)

    def run(self, seconds):
        """Time passes with the server up, and then it sweeps."""
        self.skip(seconds)
        LastSweep.objects.update_or_create(pk=1, defaults={"at": self.now})
        sweep()


def sweep():
    """Both halves, which the heartbeat runs each at its own pace."""
    sweeper.note_and_tidy()
    sweeper.sweep_due()


def refusal(action, *args):
    """The code with which an action is refused, or None if it is done."""
    try:
        action(*args)
    except Refusal as refused:
        assert refused.message
        return refused.code
    return None


def race(*actions):
    """Run (action, *args) tuples at the same instant, each on a connection of its own."""
    barrier = Barrier(len(actions))

    def run(action):
        db.connection.ensure_connection()
        barrier.wait()
        try:
            return refusal(*action)
        finally:
            db.connection.close()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))
