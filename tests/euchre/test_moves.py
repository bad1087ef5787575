import pytest

from euchre import IllegalMove, Move, UnreadableMove
from tests.euchre.positions import dealt


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("pass", Move("pass")),
        ("call H", Move("call", "H")),
        ("call S alone", Move("call", "S", alone=True)),
        ("discard 9C", Move("discard", cards=("9C",))),
        ("play JD", Move("play", cards=("JD",))),
    ],
)
def test_a_move_and_its_text_stand_for_each_other(text, move):
    assert Move.parse(text) == move
    assert str(move) == text


@pytest.mark.parametrize(
    "text",
    [
        *("", "fold", "PASS", "pass alone", "call", "call X", "call CD", "call H twice"),
        *("discard", "play", "play 10H", "play jd", "play JD JH", None, 7, b"pass", ["pass"]),
    ],
)
def test_text_that_is_no_move_is_refused_with_examples(text):
    with pytest.raises(UnreadableMove, match=r"is not a move\. Moves look like 'pass'"):
        Move.parse(text)


def test_a_huge_text_gets_a_short_refusal():
    with pytest.raises(UnreadableMove) as refusal:
        Move.parse("play " * 10_000)
    assert len(str(refusal.value)) < 200


def test_an_unreadable_move_can_be_told_from_an_illegal_one():
    with pytest.raises(IllegalMove) as unreadable:
        dealt().apply("fold")
    with pytest.raises(IllegalMove) as illegal:
        dealt().apply("play JD")
    assert isinstance(unreadable.value, UnreadableMove)
    assert not isinstance(illegal.value, UnreadableMove)


@pytest.mark.parametrize("move", [Move("play"), Move("call"), Move("pass", alone=True)])
def test_a_move_built_from_the_wrong_parts_is_unreadable(move):
    with pytest.raises(UnreadableMove):
        dealt().apply(move)


def test_only_a_discard_is_concealed_from_the_other_seats():
    assert str(Move.parse("discard 9C").concealed()) == "discard"
    for text in ("pass", "call H alone", "play JD"):
        assert str(Move.parse(text).concealed()) == text
