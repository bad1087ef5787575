"""Players and tables made through the services, for tests that need no socket."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from uuid import uuid4

from django import db
from django.db.models import F

import bots
from euchre_site.accounts.services import create_guest
from tables import broadcast, selectors, states
from tables.live import Live
from tables.models import Table
from tables.refusals import Refusal
from tables.services import matches, play, presence, seating


def guest(name="Ada"):
    return create_guest(name).pk


def connect(code, player, process=broadcast.PROCESS_ID):
    """Open a socket, as far as the database can tell. Gives a function that closes it."""
    connection = uuid4()
    presence.arrive(code, player, connection, process)
    return lambda: presence.depart(code, player, connection)


class Party:
    """A table. Each of `seats` is "person", "open" or a level, and the first person is host."""

    def __init__(self, seats=("person",) * 4, *, start=True, **options):
        self.players = {
            position: guest(f"Player {position}")
            for position, wish in enumerate(seats)
            if wish == "person"
        }
        self.host = next(iter(self.players.values()), None) or guest("Host")
        wishes = ["open" if wish == "person" else wish for wish in seats]
        self.code = seating.open_table(self.host, wishes, **options).code
        self.hang_up = {}
        for position, player in self.players.items():
            self.hang_up[position] = connect(self.code, player)
            seating.sit(self.code, player, position)
        if start:
            matches.start(self.code, self.host)

    @property
    def live(self):
        return Live.load(self.code)

    @property
    def game(self):
        return self.live.progress.game

    @property
    def seq(self):
        return self.live.progress.seq

    def state(self, player=None):
        return json.loads(states.frame(selectors.snapshot(self.code), player))

    def move(self, text=None):
        """Move for whoever is on turn, as Medium would unless told."""
        turn = play.turn_at(self.live)
        move = text or bots.choose("medium", turn.view, turn.seed)
        if turn.level:
            play.bot_moves(turn.id, move)
        else:
            play.person_moves(turn.player_id, turn.id, str(move))

    def play_until(self, condition):
        while not condition(self.game):
            self.move()

    def finish(self):
        self.play_until(lambda game: game.over)
        return self.live.table.match

    def wait(self, seconds):
        """Make everything at this table that much older."""
        ago = timedelta(seconds=seconds)
        Table.objects.filter(code=self.code).update(
            turn_began_at=F("turn_began_at") - ago, due_at=F("due_at") - ago
        )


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
