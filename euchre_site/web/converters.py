"""The parts of a page's address that name a row."""

from django.urls import register_converter
from django.urls.converters import IntConverter


class NumberConverter(IntConverter):
    """`<number:name>`: unlike `int`, it matches only what fits a database's 64 bits."""

    regex = "[0-9]{1,18}"


register_converter(NumberConverter, "number")
