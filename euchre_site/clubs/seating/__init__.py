"""Who sits where in a round. Pure: the same question and seed give the same answer."""

from euchre_site.clubs.seating.rounds import seat_round
from euchre_site.clubs.seating.values import CannotSeat, PastRound, Seating

__all__ = ["CannotSeat", "PastRound", "Seating", "seat_round"]
