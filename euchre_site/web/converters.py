"""The parts of a page's address that name a row."""

from django.urls import register_converter
from django.urls.converters import IntConverter


class NumberConverter(IntConverter):
    """`<number:name>`: one too large for a database is cut down to an id that no row has."""

    def to_python(self, value: str) -> int:
        return min(super().to_python(value), 2**63 - 1)


register_converter(NumberConverter, "number")
