"""Asks the rules why they refuse a move."""

import pytest

from euchre import IllegalMove


def refusal(match, move):
    assert move not in map(str, match.legal_moves())
    with pytest.raises(IllegalMove) as refused:
        match.apply(move)
    return str(refused.value)
