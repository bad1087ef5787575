import json
import shutil
import subprocess
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.template.loader import render_to_string

from euchre_site.accounts import look_alikes, names
from euchre_site.accounts.models import Player
from tests.support import programs
from tests.tables.party import Party, browser, guest, refusal

SCRIPTS = settings.FRONTEND_DIR / "static/js"
CYRILLIC_ADA = "\u0410d\u0430"
INVISIBLE = ["\u3164", "\u2800", "\ufe0f", "\u115f\u1160", "\uffa0 \u200d", "\u0301", "\U000e0041"]
RESERVED = ["Former player", "FORMER  PLAYER", "Former pIayer", "F\u043ermer\u2800player\u200b"]
REAL = ["👨\u200d👩\u200d👧", "❤\ufe0f", "علی\u200cرضا", "क्\u200dष", "Zoë", "1\ufe0f\u20e3", "⠁⠙⠁"]
ALIKE = [
    ("Ada", CYRILLIC_ADA),
    ("Ada", "A\u200bda\u3164"),
    ("Ada", "Ａｄａ"),
    ("Ada", "Ada (1)"),
    ("Ada", "Ada (#105) (you)"),
    ("Bill", "BiII"),
    ("Tom", "Torn"),
    ("Otis", "0tis"),
    ("Zoë", "Zoe\u0308"),
    ("Jo Ann", "Jo  Ann"),
    ("カ", "力"),
]
DIFFERENT = [("Ada", "Ida"), ("Zoë", "Zoe"), ("Ada (Ohio)", "Ada (Iowa)"), ("🐶", "🐱")]


@pytest.mark.django_db
@pytest.mark.parametrize("name", [*INVISIBLE, *RESERVED, "\u202eadA"])
def test_a_name_that_hides_or_misleads_is_refused_wherever_one_is_taken(name):
    player = guest()
    client, body = browser(player), json.dumps({"name": name})
    assert refusal(lambda: names.checked(name)) == "bad_message"
    assert client.post("/api/v1/guests/", body, "application/json").status_code == 400
    assert client.patch("/api/v1/me/", body, "application/json").status_code == 400
    client.post("/name/", {"name": name})
    assert [each.name for each in Player.objects.all()] == ["Ada"]


@pytest.mark.parametrize("name", REAL)
def test_emoji_and_joiners_in_a_real_name_are_kept(name):
    assert names.checked(name) == names.shown(name) == name


def test_names_that_look_alike_are_numbered_and_others_are_not():
    for one, other in ALIKE:
        assert names.told_apart([{"name": one}, {"name": other}]) == [f"{one} (1)", f"{other} (2)"]
    for pair in DIFFERENT:
        assert names.told_apart({"name": name} for name in pair) == list(pair)


def test_the_browser_tells_names_apart_as_the_server_does():
    assert (SCRIPTS / "vendor/confusables.js").read_text("utf-8") == look_alikes.script()
    groups = [*ALIKE, *DIFFERENT, INVISIBLE, RESERVED, REAL, ["\u202eadA"]]
    script = f"""import {{ toldApart }} from "{(SCRIPTS / "look-alikes.js").as_uri()}";
        console.log(JSON.stringify({json.dumps(groups)}.map(toldApart)));"""
    node = [programs.require(shutil.which("node"), "nodejs"), "--input-type=module", "-e", script]
    assert json.loads(subprocess.run(node, capture_output=True, check=True).stdout) == [
        names.told_apart({"name": name} for name in group) for group in groups
    ]


@pytest.mark.django_db
def test_look_alikes_are_told_apart_on_pages_but_not_in_the_api_or_the_record():
    party = Party(rated=True)
    match = party.finish()
    stored = ["<b>", "Ada", "\u3164", CYRILLIC_ADA]
    for player, name in zip(party.players.values(), stored, strict=True):
        Player.objects.filter(pk=player).update(name=name)
    client = browser(party.host)
    for path in ("/leaderboard/", "/history/"):
        page = client.get(path).text
        assert f"<bdi>Ada (#{party.players[1]})</bdi>" in page
        assert f"<bdi>{CYRILLIC_ADA} (#{party.players[3]})</bdi>" in page
        assert "<bdi>Unnamed player</bdi>" in page and "<bdi><b>" not in page
    sheet = client.get(f"/matches/{match.id}/").text
    for name in ("Ada (1)", f"{CYRILLIC_ADA} (2)", "Unnamed player"):
        assert f"<bdi>{name}</bdi>" in sheet

    board = client.get("/api/v1/leaderboard/").json()["results"]
    assert sorted(row["player"]["name"] for row in board) == sorted(stored)
    for path in (f"/api/v1/matches/{match.id}/", "/api/v1/matches/"):
        text = json.dumps(client.get(path).json())
        assert all(json.dumps(name) in text for name in stored[1:])


def test_a_person_named_like_a_bot_is_told_from_it():
    tallies = [{"level": "hard"}, {"other": SimpleNamespace(pk=7, name="Hard bot")}]
    page = render_to_string("parts/tallies.html", {"tallies": tallies})
    assert "Hard bot (#7)" in page and page.count("(#") == 1
