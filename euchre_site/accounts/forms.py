from typing import Any

from allauth.account.fields import EmailField, PasswordField
from django import forms

from euchre_site.accounts import addresses
from euchre_site.accounts.models import Player


class PasswordForm(forms.Form):
    password = PasswordField(label="Your password", autocomplete="current-password")

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self.player = player

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if not self.player.check_password(password):
            raise forms.ValidationError("That is not your password.")
        return password


class ChangeEmailForm(PasswordForm):
    email = EmailField(label="New address", required=True, max_length=254)
    field_order = ["email", "password"]

    def clean(self) -> None:
        """Only someone who knows the password is told whether an address is taken."""
        if self.errors:
            return
        address = self.cleaned_data["email"] = self.cleaned_data["email"].lower()
        if address == self.player.email:
            self.add_error("email", "That is your address already.")
        elif addresses.is_taken(address, by_other_than=self.player.pk):
            self.add_error("email", addresses.TAKEN)
