"""What Play now remembers for a browser: the bots' levels and the house rules."""

from django.http import HttpRequest

from euchre.rules import Rules
from tables import Level

SAME_LEVEL = ""


def level(request: HttpRequest) -> str:
    return str(request.session.get("level", Level.MEDIUM.value))


def partner(request: HttpRequest) -> str:
    """The partner's level, or SAME_LEVEL for that of the opponents."""
    return str(request.session.get("partner", SAME_LEVEL))


def rules(request: HttpRequest) -> Rules:
    return Rules.parse(request.session.get("rules", {}))


def keep_levels(request: HttpRequest, level: str, partner: str | None) -> None:
    """With no word on the partner, the last choice is kept for next time."""
    request.session["level"] = level
    if partner is not None:
        request.session["partner"] = partner


def keep_rules(request: HttpRequest, rules: Rules) -> None:
    request.session["rules"] = rules.to_json()
