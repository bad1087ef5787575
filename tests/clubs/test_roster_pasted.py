"""Names are found in whatever an organizer pastes, and what is doubtful is said."""

import pytest

from euchre_site.clubs.roster import pasted, review

BOTH = ["Marge Olson", "José Van Dyke"]


def names(text):
    return [entry.name for entry in pasted.parse(text) if entry.name]


@pytest.mark.parametrize(
    "text",
    [
        "Marge Olson\nJosé Van Dyke",
        "\ufeff\r\n  Marge\u00a0 Olson \r\n\r\n\t\r\nJose\u0301\u2009Van\u200b Dyke\r",
        "1. Marge Olson\n2) José Van Dyke",
        "1 Marge Olson\n#2 - José Van Dyke",
        "(1) Marge Olson\n10.José Van Dyke",
        "1\tMarge Olson\n2\tJosé Van Dyke",
        "• Marge Olson\n\uf0b7\tJosé Van Dyke",
        "> - Marge Olson\n> * José Van Dyke",
        "a. Marge Olson\nb) José Van Dyke",
        "Marge\tOlson\nJosé\tVan Dyke",
        "1\tMarge\tOlson\t555-0101\n2\tJosé\tVan Dyke\t\tj@example.com",
        "Marge,Olson,m@example.com\nJosé,Van Dyke,",
        "Olson, Marge\nVan Dyke, José",
        "Olson, Marge, 12 Elm St, Ames, IA 50010\nVan Dyke, José (515) 555-0102",
        '"Olson, Marge",555-0101\n"Van Dyke, José",555-0102',
        "Olson, Marge\t555-0101\nVan Dyke, José\tj@example.com",
        "Marge Olson 515-555-0101\nJosé Van Dyke - cell: +1 (515) 555 0102",
        "Marge Olson, 12 Elm St, Ames\nJosé Van Dyke 4 Oak Ave Ames IA",
        "Marge Olson\n12 Elm St, Ames\n515-555-0101\n\nJosé Van Dyke\nj@example.com",
        "Marge Olson\n12 Elm St\nAmes, IA 50010\n\nJosé Van Dyke\nPO Box 7\nStory City IA 50248",
        'To: Marge Olson <m@example.com>, "Van Dyke, José" <j@example.com>',
        "Marge Olson <m@example.com>; Van Dyke, José <j@example.com>;",
        "m@example.com\tMarge Olson\n555-0102\tJosé Van Dyke",
        "Marge Olson, José Van Dyke",
        "Marge Olson; José Van Dyke",
        'Name,Address\nMarge Olson,"12 Elm St\nAmes"\n"José\r\nVan Dyke",',
        'Marge\tOlson\t"12 Elm St\r\nAmes"\r\nJosé\tVan Dyke\t',
        "Name\nMarge Olson\nJosé Van Dyke",
        "Fall league\n\nLast Name\tFirst Name\tTown\nOlson\tMarge\tAmes\nVan Dyke\tJosé\tNevada",
        "Member #;Phone;Name\n7;555-0101;Marge Olson\n8;;Van Dyke, José",
        "Last, First\nOlson, Marge\nVan Dyke, José",
        "First\tLast\nMarge\tOlson\nFirst\tLast\nJosé Van Dyke",
        "| Name | Paid |\n|---|---|\n| Marge Olson | yes |\n| José Van Dyke | no |",
        "Name,Dues\nMarge Olson,5\nJosé Van Dyke,5\nTotal,10",
        "Thursday Euchre 2026\nTable 1\n**Marge Olson**\nTable 2\nJosé Van Dyke",
        "1. Marge Olson 2. José Van Dyke",
        "1.\tMarge Olson\t\t8)\tJosé Van Dyke",
        "Marge Olson      José Van Dyke",
        "Name          Town\nMarge Olson   Ames\nJosé Van Dyke   Story City",
        "Marge Olson (m@example.com), José Van Dyke (j@example.com)",
        "Marge Olson m@example.com; José Van Dyke j@example.com",
        "Marge Olson<m@example.com> José Van Dyke<j@example.com>",
        "To: Marge Olson <m@example.com>, José Van\r\n Dyke <j@example.com>",
        "Hi all,\nHere is who is coming:\nMarge Olson\nJosé Van Dyke\nSent from my iPhone",
    ],
)
def test_two_people_are_found_however_they_were_pasted(text):
    assert names(text) == BOTH


@pytest.mark.parametrize(
    "name",
    ["J. R. Ewing", "O'Brien", "Mary-Jo", "Bob 2", "Ed (Sr.)", "Al", "李明", "<b>Bo", "Last", "Di"],
)
def test_an_unusual_name_is_left_as_it_is(name):
    assert pasted.parse(name) == [pasted.Entry(name, name)]


@pytest.mark.parametrize(
    ("line", "found", "note"),
    [
        ("Olson, Marge", ["Marge Olson"], "last name, then first"),
        ("Olson, Mary Ann", ["Mary Ann Olson"], "last name, then first"),
        ("Ray, Bob, Jr.", ["Bob Ray Jr."], "last name, then first"),
        ("Bob Ray, Jr.", ["Bob Ray Jr."], ""),
        ("Olson\tMarge", ["Olson Marge"], "first name, then last"),
        ("Mary Ann\tOlson", ["Mary Ann"], "If “Olson” is part of the name"),
        ("Bob & Sue Miller", ["Bob Miller", "Sue Miller"], "two people"),
        ("Miller, Bob and Sue", ["Bob Miller", "Sue Miller"], "two people"),
        ("Ann, Bob, and Cy", ["Ann", "Bob", "Cy"], "several on a line"),
        ("Ann\tLee\tCy\tEd", ["Ann Lee"], "rest of the line is left out"),
        ("Bob Ray - paid", ["Bob Ray - paid"], "not part of one person’s name"),
        ("Sue (maybe)", ["Sue (maybe)"], "not part of one person’s name"),
        ("m@example.com", [""], "no name was found"),
    ],
)
def test_a_line_that_could_be_read_two_ways_says_how_it_was_read(line, found, note):
    entries = pasted.parse(line)
    assert [entry.name for entry in entries] == found
    assert all(note in entry.note and bool(note) == bool(entry.note) for entry in entries)


def test_a_recipient_who_has_only_an_address_gets_a_box_for_their_name():
    entries = pasted.parse("To: Ann <a@example.com>, bob@example.com, Cy <c@example.com>")
    assert [entry.name for entry in entries] == ["Ann", "", "Cy"]
    assert entries[1].pasted == "bob@example.com"


def test_half_a_name_under_two_headings_is_pointed_out():
    entry = pasted.parse("First name\tLast name\n\tOlson")[1]
    assert entry.name == "Olson" and "is missing" in entry.note


def test_two_of_one_name_are_both_kept_and_pointed_out():
    rows = review.of_pasted(pasted.parse("Bob\nAnn\nBOB"), in_club=[])
    assert [(row.name, "2 times" in row.note) for row in rows] == [
        ("Bob", True),
        ("Ann", False),
        ("BOB", True),
    ]


def test_someone_in_the_club_already_is_left_out_but_their_namesake_is_not():
    first, second = review.of_pasted(pasted.parse("bob ray\nBob Ray"), in_club=["Bob Ray"])
    assert (first.name, second.name) == ("", "Bob Ray")
    assert "in the club already" in first.note and "Is this another?" in second.note


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\t\n", "at least one name"),
        ("Al\n" * 601, "at most 600"),
        ("Al Bo, " * 601, "at most 600"),
        ("x" * 100_001, "100,000 characters"),
        ("x" * 20_001, "Line 1 "),
    ],
    ids=["empty", "lines", "names", "characters", "one line"],
)
def test_a_list_past_a_limit_is_refused_with_the_cause(text, cause):
    with pytest.raises(pasted.Unreadable, match=cause):
        pasted.parse(text)
