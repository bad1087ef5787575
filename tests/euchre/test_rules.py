import re

import pytest

from euchre import Rules


def test_the_standard_game_is_24_cards_to_10_with_the_dealer_stuck():
    rules = Rules.parse({})
    assert (len(rules.cards), rules.target, rules.stick_the_dealer) == (24, 10, True)


def test_a_rules_object_holds_only_what_differs_from_the_standard_game():
    house = {"target": 11, "stick_the_dealer": False, "deck": 32}
    assert Rules.parse(house).to_json() == house
    assert Rules(target=10, deck=28).to_json() == {"deck": 28}


@pytest.mark.parametrize("target", [1, 25])
def test_a_match_may_be_played_to_as_few_as_1_or_as_many_as_25(target):
    assert Rules(target=target).target == target


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"target": 0}, "target must be a whole number from 1 to 25, not 0."),
        ({"target": 26}, "target must be a whole number from 1 to 25, not 26."),
        ({"target": True}, "target must be a whole number from 1 to 25, not True."),
        ({"target": "10"}, "target must be a whole number from 1 to 25, not '10'."),
        ({"stick_the_dealer": 0}, "stick_the_dealer must be true or false, not 0."),
        ({"deck": 52}, "deck must be 24, 28 or 32, not 52."),
        ({"deck": 24.0}, "deck must be 24, 28 or 32, not 24.0."),
        ({"mulligan": True}, "'mulligan' is not a rule. The rules are target, "),
        ([], "rules must be an object, not []."),
    ],
)
def test_a_bad_rule_is_refused_by_name(data, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Rules.parse(data)
