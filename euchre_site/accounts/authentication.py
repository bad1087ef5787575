"""Bearer tokens for the API."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from euchre_site.accounts import tokens
from euchre_site.accounts.models import Player, Token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        header = request.headers.get("Authorization", "")
        if not tokens.is_offered(header):
            return None
        if token := tokens.find(header):
            return token.player, token
        raise AuthenticationFailed(tokens.why_refused(header))

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def caller_id(request: Request) -> int:
    """For a view that admits no stranger."""
    assert request.user.pk is not None
    return request.user.pk


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
