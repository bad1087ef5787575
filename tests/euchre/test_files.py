"""Both file formats, written and read back, whole and damaged."""

import json
from dataclasses import replace
from io import BytesIO, TextIOWrapper
from random import Random

import jsonschema
import pytest

from euchre import BadRecord, Deal, Match, Record, Rules, egn, files
from euchre.reading import MAX_HANDS
from euchre.shuffle import Shuffle
from euchre_site.cli import main
from tests.euchre.positions import long_record, random_record, random_rules
from tests.support.samples import sample

MIXES = [random_record(seed, random_rules(Random(seed))) for seed in range(60)]
STANDARD = random_record(1)


def read(data):
    return files.read(json.dumps(data).encode())


def moves(record):
    return [hand.moves for hand in record.match.scored]


def test_sample_files_replay_to_their_scores_and_the_broken_ones_name_hand_and_move():
    for name, score in json.loads(sample("egn/final-scores.json").read_text()).items():
        content = sample(f"egn/{name}").read_bytes()
        if score is None:
            with pytest.raises(BadRecord, match=r"Hand \d+.* move \d+"):
                files.read(content)
            continue
        record = files.read(content)
        assert list(record.match.score) == score
        assert read(record.to_json()).to_json() == record.to_json()
        assert read(egn.write(record)).match.score == record.match.score


def test_exports_pass_the_notations_schema():
    schema = jsonschema.Draft7Validator(json.loads(sample("egn/egn-schema-v1.json").read_text()))
    for record in MIXES:
        schema.validate(egn.write(record))


def test_any_mix_of_rules_comes_back_from_both_formats():
    for record in MIXES:
        assert read(record.to_json()).match == record.match
        again = read(egn.write(record))
        assert (moves(again), again.match.score) == (moves(record), record.match.score)
        assert replace(again.match.rules, target=1) == replace(record.match.rules, target=1)


def test_a_file_without_hands_or_discards_opens_and_never_shows_a_wrong_card():
    for record in MIXES:
        data = egn.write(record)
        if record.match.rules.must_hold_trump:
            continue
        for deal in data["deals"]:
            del deal["initialState"]["playerCards"]
            deal["phases"][0].pop("discard", None)
        again = read(data)
        assert again.match.score == record.match.score
        for number, hand in enumerate(record.match.scored):
            for true, told in zip(
                hand.deal.hands, again.match.scored[number].deal.hands, strict=True
            ):
                assert set(told) - again.unknown_in(number) <= set(true)


def test_the_notation_says_which_rule_it_cannot_express():
    data = egn.write(random_record(0, Rules(target=2, must_hold_trump=True)))
    assert "can't express: must_hold_trump" in data["metadata"]["description"]


@pytest.mark.parametrize("version", ["2.0", "10", "11.4", 10])
def test_another_version_of_the_notation_is_refused_by_its_number(version):
    text = json.dumps(egn.write(STANDARD) | {"version": version})
    with pytest.raises(BadRecord, match=f"we read version 1, not {version!r}"):
        files.read(text.encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_windows_editor_opens(encoding):
    data = egn.write(STANDARD) | {"version": "1.0.0", "extra": [1]}
    data["metadata"] |= {"players": ["Zoë"], "initialScore": [0.0, 0.0]}
    text = json.dumps(data, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    record = files.read(text.encode(encoding))
    assert (record.match.score, record.holders[0][0]["name"]) == (STANDARD.match.score, "Zoë")


@pytest.mark.parametrize(
    ("metadata", "fault"),
    [
        ({"finalScore": [99, 0]}, "says 99-0, but the cards come to"),
        ({"ruleset": {"partners_best": True}}, "don't play partners_best"),
        ({"ruleset": {"loner_march_score": 5}}, "don't play loner_march_score"),
        ({"initialScore": [9, 9]}, "Hand 2: The match is over"),
    ],
)
def test_wrong_metadata_is_refused_with_the_reason(metadata, fault):
    data = egn.write(STANDARD)
    data["metadata"] |= metadata
    with pytest.raises(BadRecord, match=fault):
        read(data)


def test_a_record_that_breaks_a_rule_or_stops_early_is_refused_at_that_move():
    data = STANDARD.to_json()
    data["hands"][1]["moves"].pop()
    with pytest.raises(BadRecord, match=r"Hand 2: it stops after move \d+, in mid-hand"):
        read(data)
    data["hands"][1]["moves"][0]["move"] = "play 9C"
    with pytest.raises(BadRecord, match=r"Hand 2, move 1 \('play 9C'\): It is time to bid"):
        read(data)


@pytest.mark.parametrize(
    ("content", "fault"),
    [(b"", "empty"), (b"[" * 10**6, "nested"), (b" " * 6 * 2**20, "5 MB"), (b"[]", "neither")],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_match_at_all_is_refused(content, fault):
    with pytest.raises(BadRecord, match=fault):
        files.read(content)


def test_verify_prints_its_rules_on_a_terminal_that_knows_only_ascii(tmp_path, monkeypatch):
    record = random_record(0, Rules(target=1, farmers_hand=True))
    (tmp_path / "match").write_text(json.dumps(record.to_json()))
    monkeypatch.setattr("sys.stdout", TextIOWrapper(BytesIO(), "ascii"))
    assert main(["verify", str(tmp_path / "match")]) == 0


def damage(node, rng):
    junk = [
        None,
        True,
        -1,
        3,
        10**30,
        1.5,
        "",
        "B",
        "Xx",
        "Order",
        "\ud800",
        "play 9C",
        [],
        {},
        [[]],
    ]
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if node[key] and isinstance(node[key], dict | list) and rng.random() < 0.9:
        damage(node[key], rng)
    elif rng.random() < 0.3:
        del node[key]
    else:
        node[key] = rng.choice([*junk, *(node if isinstance(node, list) else [])])


@pytest.mark.parametrize("write", [Record.to_json, egn.write])
def test_a_damaged_file_opens_or_is_refused_and_never_crashes(write):
    rng, refused = Random(0), 0
    for _ in range(600):
        data = json.loads(json.dumps(write(rng.choice(MIXES))))
        damage(data.get("deals", data) if rng.random() < 0.7 else data, rng)
        try:
            record = read(data)
        except BadRecord:
            refused += 1
        else:
            assert read(record.to_json()).match == record.match
            assert read(egn.write(record)).match.score == record.match.score
    assert 120 < refused < 600


def test_verify_checks_the_deals_of_a_record_that_carries_its_secret(tmp_path, capsys):
    shuffle = Shuffle("secret")
    match = Match(Rules(target=1)).deal(shuffle.deal(Rules(), 0))
    while match.hand:
        match = match.apply(match.legal_moves()[0])
    by = [["bot"] * len(match.scored[0].moves)]
    data = Record(match, STANDARD.holders[:1], by, shuffle=shuffle).to_json()
    file = tmp_path / "match.json"
    file.write_text(json.dumps(data))
    assert main(["verify", str(file)]) == 0
    assert capsys.readouterr().out.endswith("score {}-{}\n".format(*match.score))

    data["hands"][0]["kitty"].reverse()
    file.write_text(json.dumps(data))
    assert main(["verify", str(file)]) == 1
    assert "Hand 1: its cards are not the ones" in capsys.readouterr().err
    assert main(["verify", str(tmp_path / "missing")]) == 1


def cut_short(record, cards):
    """As EGN whose last hand stops after this many cards, or for None before any call."""
    data = egn.write(record)
    phases = data["deals"][-1]["phases"]
    if cards is None:
        phases.clear()
    else:
        size = len(phases[1]["tricks"][0])
        phases[1]["tricks"] = [
            trick[: max(cards - size * count, 0)] for count, trick in enumerate(phases[1]["tricks"])
        ]
    return data


@pytest.mark.parametrize("cards", [None, 0, 1, 4, 6, 9])
@pytest.mark.parametrize("hands_shown", [True, False])
def test_an_unfinished_last_hand_is_left_out(cards, hands_shown):
    for record in MIXES[:25]:
        if len(record.by) < 2 or not record.match.scored[-1].tricks:
            continue
        data = cut_short(record, cards)
        if not hands_shown:
            del data["deals"][-1]["initialState"]["playerCards"]
        again = read(data)
        assert moves(again) == moves(record)[:-1] and read(again.to_json()).unfinished_hand


def test_verify_says_which_hand_it_left_out(tmp_path, capsys):
    (tmp_path / "game.egn").write_text(json.dumps(cut_short(STANDARD, 5)))
    assert main(["verify", str(tmp_path / "game.egn")]) == 0
    assert f"left out: hand {len(STANDARD.by)}, which is unfinished" in capsys.readouterr().out


def test_an_unfinished_hand_is_refused_if_it_is_the_only_one_or_not_the_last_or_illegal():
    data = cut_short(STANDARD, 2)
    *whole, last = data["deals"]
    for deals in ([last], [last, *whole]):
        with pytest.raises(BadRecord, match=r"Hand 1: it stops after move \d+, in mid-hand"):
            read(data | {"deals": deals})
    last["phases"][1]["tricks"][0].reverse()
    with pytest.raises(BadRecord, match="can't hold that card"):
        read(data)


@pytest.mark.parametrize(
    ("date", "exported"),
    [
        ("2026-07-15T16:33", "2026-07-15T16:33"),
        ("2026-07-15T16:33:01.103Z", "2026-07-15T16:33:01.103Z"),
        ("2026-07-15", "2026-07-15T00:00:00"),
        ("Last Tuesday", None),
    ],
)
def test_a_title_and_date_last_through_both_formats(date, exported):
    data = egn.write(STANDARD)
    data["metadata"] |= {"title": "Finál\0", "date": date}
    record = read(read(data).to_json())
    assert (record.title, record.date) == ("Finál", date)
    metadata = egn.write(record)["metadata"]
    assert (metadata["title"], metadata.get("date")) == ("Finál", exported)


def test_a_record_opens_whatever_its_title_and_date_hold():
    assert read(STANDARD.to_json() | {"title": [1], "date": 5}).match == STANDARD.match


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"\x00\x0a\x14Euchre Game Notation\x12\x031.4", r"\.egnb.*Save it as an \.egn"),
        (b"\x01\x0a\x14Euchre Game Notation\x12\x031.4", r"\.egnb"),
        (b'{"fileType": "Euchre Match Notation", "games": []}', r"\.emn.*Save one game"),
        (b"ended;result;us;them\r\n", "spreadsheet.*Download the record"),
        (b'{"player": {}, "matches": []}', "all your data.*Download the record"),
    ],
)
def test_a_file_that_might_be_taken_for_a_match_is_named(content, fault):
    with pytest.raises(BadRecord, match=fault):
        files.read(content)


def test_a_match_of_511_hands_opens_again():
    rng, match = Random(0), Match(Rules(stick_the_dealer=False))
    while len(match.scored) < 511:
        match = match.apply("pass") if match.hand else match
        match = match if match.hand else match.deal(Deal.random(None, match.next_dealer, rng))
    match = replace(match, hand=None)
    record = Record(match, STANDARD.holders[:1] * 511, [["person"] * 8] * 511)
    assert moves(read(record.to_json())) == moves(read(egn.write(record))) == moves(record)


def test_the_most_hands_with_the_longest_names_fit_in_a_file():
    seats = [{"name": "🂡" * 64, "kind": "bot", "level": "medium"}] * 4
    hands = [hand for record in MIXES for hand in record.to_json()["hands"]]
    longest = max(hands, key=lambda hand: len(hand["moves"]))
    for move in longest["moves"]:
        move["by"] = "fallback"
    longest["unknown"] = Rules(deck=32).cards
    text = json.dumps([longest, seats], ensure_ascii=False, separators=(",", ":"))
    assert len(text.encode()) * MAX_HANDS < files.MAX_BYTES


def test_a_match_from_the_highest_starting_score_opens_again():
    record = long_record(3, (9999, 9999))
    assert read(record.to_json()).match == record.match
    assert read(egn.write(record)).match.score == record.match.score
    with pytest.raises(BadRecord, match="start can be at most 9999 a side"):
        read(record.to_json() | {"start": [10_000, 10_000]})


@pytest.mark.parametrize("write", [Record.to_json, egn.write])
def test_damaged_bytes_open_or_are_refused_and_never_crash(write):
    rng, whole, refused = Random(0), json.dumps(write(random_record(0, Rules(hands=2)))), 0
    junk = [b"", b"\0", b"\xff\xfe", b"1e999", b"NaN", b"9" * 5000, b"-", b'"', b"\\ud800", b"7"]
    for _ in range(1000):
        content = bytearray(whole.encode(rng.choice(["utf-8", "utf-8", "utf-16"])))
        place = rng.randrange(len(content))
        content[place : place + rng.choice([0, 1, 1, 10**6])] = rng.choice(junk)
        try:
            files.read(bytes(content))
        except BadRecord:
            refused += 1
    assert 500 < refused < 1000
