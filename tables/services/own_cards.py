"""The cards that a player holds where no help is allowed."""

from euchre.cards import Card
from tables.domain.enums import Status
from tables.domain.state import TableState
from tables.models import Table
from tables.store import load


def cards_without_hints(player_id: int) -> list[frozenset[Card]]:
    """For each of this player's live hands without hints, every card that they have held in it.

    They come from the seat's view, so nothing that is done with them can show a hidden card.
    """
    playing = Table.objects.filter(status=Status.PLAYING, seats__player=player_id)
    hands = []
    for table in load.tables(list(playing.values_list("code", flat=True))).values():
        if not isinstance(table, TableState) or table.allows_hints:
            continue
        if table.log and (seat := table.seat_of(player_id)):
            view = table.log.game.view(seat.position)
            gone = [card for by, move in view.moves if by == view.seat for card in move.cards]
            hands.append(frozenset((*view.hand, *gone)))
    return hands
