"""Ends or renews whatever a session or a token keeps open."""

import tables
from euchre_site.accounts import signals


def end(player_id: int, credential: str | None = None) -> None:
    """With no credential, all of the player's."""
    tables.revoke_sockets(player_id, credential)
    signals.access_ended.send(None, player_id=player_id, credential=credential)


def renew(player_id: int, credential: str, new_credential: str) -> None:
    tables.renew_sockets(player_id, credential, new_credential)
    signals.access_renewed.send(
        None, player_id=player_id, credential=credential, new_credential=new_credential
    )
