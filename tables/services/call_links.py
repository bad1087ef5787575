"""A call link that is kept outside a table is checked and named as a table's is."""

from tables.domain import calls


def checked_call_link(typed: str) -> str:
    return calls.checked(typed.strip())


def call_service(url: str) -> str:
    return calls.service(url)
