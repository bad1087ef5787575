"""Players and tables made through the services, for tests that need no socket."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier
from uuid import uuid4

from django import db
from django.test import Client

import bots
from euchre_site.accounts.models import Player
from euchre_site.accounts.services import create_guest
from tables import broadcast, selectors, states, sweeper
from tables.editing import editing
from tables.live import Live
from tables.models import By, Pulse
from tables.refusals import Refusal
from tables.services import hosting, play, presence, seating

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


def connect(code, player, process=broadcast.PROCESS_ID):
    """Open a socket, as far as the database can tell. Gives a function that closes it."""
    socket = presence.Socket(uuid4(), code, player)
    presence.arrive(socket, process)
    return lambda: presence.depart(socket)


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
        self.code = hosting.open_table(self.host, wishes, **options).code
        self.hang_up = {}
        for position, player in self.players.items():
            self.hang_up[position] = connect(self.code, player)
            seating.sit(self.code, player, position)
        if start:
            hosting.start(self.code, self.host)

    @classmethod
    def at(cls, code, player):
        """A table that was opened some other way, with its player connected."""
        party = cls.__new__(cls)
        party.code, party.host = code, player
        connect(code, player)
        return party

    @property
    def live(self):
        return Live.load(self.code)

    @property
    def game(self):
        return self.live.progress.game

    @property
    def seq(self):
        return self.live.progress.seq

    def seat(self, position):
        return self.state()["table"]["seats"][position]

    def reconnect(self, position):
        self.hang_up[position] = connect(self.code, self.players[position])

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
        """Play to the end in one transaction, which is ten times as quick as move by move."""
        with editing(self.code) as live:
            while turn := play.turn_at(live):
                move = bots.choose("medium", turn.view, turn.seed)
                play._apply(live, move, By.BOT if turn.level else By.PERSON)
        return live.table.match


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
        Pulse.objects.update_or_create(pk=1, defaults={"at": self.now})
        sweeper.sweep()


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
