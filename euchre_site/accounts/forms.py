from typing import Any

from allauth.account.forms import AddEmailForm
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest


class ChangeEmailForm(AddEmailForm):
    """An address is only for resetting a password, so as at sign-up it needs no confirming."""

    def save(self, request: HttpRequest) -> Any:
        with transaction.atomic():
            self.user.emailaddress_set.all().delete()
            address = EmailAddress.objects.add_email(request, self.user, self.cleaned_data["email"])
            address.set_as_primary()
        messages.success(request, "Your new address is saved.")
        return address
