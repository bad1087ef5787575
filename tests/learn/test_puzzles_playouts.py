"""The playouts that confirm a bid. They take half a minute to compile, so here they are not."""

import json
import os
import subprocess
import sys
from pathlib import Path

UNCOMPILED = """
import json, sys
from random import Random
from bots.kernel import bits
bits.count = lambda members: int(members).bit_count()
bits.lowest = lambda members: int(members & -members).bit_length() - 1
bits.highest = lambda members: int(members).bit_length() - 1
from bots.kernel.styles import HEURISTIC
from bots.lab.puzzles import checks, playouts
from bots.situation import Situation

checks._PLAYOUTS = 60
for position in json.loads(sys.argv[1]):
    view = Situation.parse(position).view()
    means = playouts.points(view, HEURISTIC, 1, 60).mean(axis=0).tolist()
    wins = [bid for bid in view.legal if checks._wins_the_playouts(view, bid, HEURISTIC, Random(2))]
    print(json.dumps([dict(zip(map(str, view.legal), means)), [*map(str, wins)]]))
"""


def test_playouts_confirm_a_sure_loner_and_never_a_hopeless_call():
    positions = [
        {"hand": "JH,JD,AH,KH,QH", "upcard": "9H", "seat": "1", "dealer": "1"}
        | {"moves": "pass,pass,pass"},
        {"hand": "9S,TS,9C,TC,9D", "upcard": "JH", "seat": "0", "dealer": "3"},
    ]
    done = subprocess.run(
        [sys.executable, "-c", UNCOMPILED, json.dumps(positions)],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    (sure, sure_wins), (hopeless, hopeless_wins) = map(json.loads, done.stdout.splitlines())
    assert (sure["call H alone"], sure["call H"]) == (4, 2) and sure["pass"] < 1
    assert hopeless["call H alone"] == -2 and hopeless["call H"] < -1.5
    assert sure_wins == ["call H alone"]
    assert set(hopeless_wins) <= {"pass"}
