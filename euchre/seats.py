"""Seats are 0 to 3, clockwise. Partners sit opposite, so a team is a seat's parity."""

SEATS = (0, 1, 2, 3)


def is_seat(value: object) -> bool:
    return type(value) is int and value in SEATS


def left_of(seat: int) -> int:
    return (seat + 1) % 4


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def team_of(seat: int) -> int:
    return seat % 2
