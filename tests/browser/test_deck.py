import re

import pytest
from django.template import Context, Template

from euchre_site.web.templatetags.faces import face_name

CARDS = [rank + suit for suit in "SHCD" for rank in "789TJQKA"] + ["BB"]
# Draws each case with one of the table's views, beside the same from the server.
DRAW = """async ([module, view, cases, fromServer]) => {
  const load = (name) => import(`/static/js/${name}.js`);
  const [{ render }, views] = await Promise.all([load("vendor/lit-html"), load(module)]);
  document.body.innerHTML = `<div id="server">${fromServer}</div><div id="browser"></div>`;
  render(cases.map((each) => views[view](...each)), document.querySelector("#browser"));
}"""
# For each card, its picture, and the place and color of every suit symbol that shows.
LOOKS = """(cards, width) => cards.map((card) => {
  Object.assign(card.style, { position: "fixed", top: 0, left: 0, width: `${width}px` });
  const suits = (part) => [...card.querySelectorAll(`${part} .suit`)]
    .map((suit) => [suit.firstElementChild.getBoundingClientRect(), getComputedStyle(suit).color])
    .filter(([box]) => box.width)
    .map(([box, color]) => `${[box.x, box.y, box.width].map(Math.round)} ${color}`);
  return {
    picture: getComputedStyle(card.querySelector(".card-art")).backgroundImage,
    pips: suits(".card-art"),
    indices: suits(".card-index"),
    seal: suits(".card-seal"),
  };
})"""
PICTURES = "(faces) => faces.map((face) => getComputedStyle(face).backgroundImage)"


@pytest.fixture
def page(open_page):
    page = open_page("desktop")
    page.goto("/how-to-play/")
    return page


def test_the_table_and_the_pages_draw_the_same_deck_with_true_pips(page):
    html = Template(
        "{% load cards %}{% for card in cards %}{% pictured card %}{% endfor %}"
        '{% pictured "JD" trump="H" %}'
    ).render(Context({"cards": CARDS}))
    cases = [[card] for card in CARDS] + [["JD", {"trump": "H", "bowers": {"JD": "left"}}]]
    page.evaluate(DRAW, ["table/board/card", "cardView", cases, html])

    for width, indices in ((80, 1), (160, 2)):
        drawn = page.locator("#browser .playing-card").evaluate_all(LOOKS, width)
        assert page.locator("#server .playing-card").evaluate_all(LOOKS, width) == drawn
        assert [len(look["seal"]) for look in drawn] == [0] * len(CARDS) + [1]
        for card, look in zip(CARDS, drawn, strict=False):
            assert len(look["indices"]) == indices, card
            if card[0] in "JQKB":
                assert f"/courts/{card}." in look["picture"]
            else:
                assert len(set(look["pips"])) == int({"T": 10, "A": 1}.get(card[0], card[0])), card


def test_every_face_has_its_own_picture_and_description_at_the_table_and_on_the_pages(page):
    bots = ["Hazel", "Otis", "Mabel", "Walt"]
    players = [{"id": 5, "name": "Hazel", "face": face} for face in [*range(1, 25), None]]
    players += [{"id": None, "name": name, "face": None} for name in bots]
    html = Template("{% load faces %}{% for p in players %}{% face p %}{% endfor %}").render(
        Context({"players": players})
    )
    cases = [[{**p, "player": p["id"], "kind": "human" if p["id"] else "bot"}] for p in players]
    page.evaluate(DRAW, ["table/board/face", "faceView", cases, html])

    pictures = page.locator("#browser .face").evaluate_all(PICTURES)
    assert page.locator("#server .face").evaluate_all(PICTURES) == pictures
    assert re.findall(r"/faces/(\w+)\.", " ".join(pictures)) == [
        *map(str, range(1, 25)),
        "plain",
        *map(str.lower, bots),
    ]
    described = page.evaluate(
        "import('/static/js/table/board/face.js').then((m) => m.FACES.map(m.faceName))"
    )
    assert described == [face_name(face) for face in range(1, 25)]
