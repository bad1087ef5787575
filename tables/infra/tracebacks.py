"""Tracebacks that are safe to log while a hand is in play."""

import traceback


def without_message(fault: BaseException) -> str:
    """Where the exception was raised. Its message is left out, since it may name a hidden card."""
    return "".join(traceback.format_tb(fault.__traceback__))
