"""An account's email address. Whoever reads its mail can reset the password."""

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q

from euchre_site.accounts.models import Player

TAKEN = "Another account has this address."


def is_taken(address: str, by_other_than: int | None = None) -> bool:
    theirs = Q(email__iexact=address) | Q(emailaddress__email__iexact=address)
    return Player.objects.filter(theirs).exclude(pk=by_other_than or 0).exists()


def change(player: Player, address: str) -> None:
    """As at sign-up, it needs no confirming. Reset links die, being signed with the old one."""
    old, player.email = player.email, address
    with transaction.atomic():
        player.save(update_fields=["email"])
        EmailAddress.objects.filter(user=player).delete()
        EmailAddress.objects.create(user=player, email=address, primary=True)
    if old:
        context = {"username": player.username, "address": address}
        get_adapter().send_mail("account/email/address_changed", old, context)
