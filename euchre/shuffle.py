"""Deals that anyone can check. Every card of a match follows from a secret that the server has
committed to, and from what the players added after that. It takes SHA-256 and sorting alone."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import Any

from euchre.deal import Deal
from euchre.rules import Rules

__all__ = ["Shuffle", "commitment"]


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment(secret: str) -> str:
    """What is published before the match. It binds the server to the secret, and hides it."""
    return _hash(secret)


@dataclass(frozen=True, slots=True)
class Shuffle:
    secret: str = field(repr=False)
    entropy: tuple[str, ...] = ("", "", "", "")
    """What each seat added, or "" if it added nothing."""

    def deal(self, rules: Rules, number: int) -> Deal:
        """The deal of a hand, counting from 0."""
        key = _hash(":".join([self.secret, *map(_hash, self.entropy)]))
        first_dealer = int(_hash(f"{key}:dealer")[0], 16)
        pack = sorted(rules.cards, key=lambda card: _hash(f"{key}:{number}:{card}"))
        return Deal.from_pack(pack, (first_dealer + number) % 4)

    def to_json(self) -> dict[str, Any]:
        """The revealed form, for a match that is over."""
        return {
            "commitment": commitment(self.secret),
            "secret": self.secret,
            "entropy": list(self.entropy),
        }
