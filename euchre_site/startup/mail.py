"""Turns EMAIL_URL into Django's settings."""

from typing import Any

import environ

from euchre_site.startup import environment

_SCHEMES = ("smtp", "smtp+tls", "smtp+ssl", "smtps", "filemail", "consolemail")


def settings() -> dict[str, Any]:
    """Django's EMAIL_ settings, or none if no mail can be sent."""
    url = environment._url("EMAIL_URL", _SCHEMES, "smtp+tls://user:password@mail.example.org:587")
    if not url:
        return {}
    # django-environ takes smtps for STARTTLS. To everyone else it is TLS from the start.
    address = url._replace(scheme="smtp+ssl") if url.scheme == "smtps" else url
    config: dict[str, Any] = environ.Env.email_url_config(address.geturl())
    if url.scheme == "filemail":
        config["EMAIL_FILE_PATH"] = url.path
    delivery = config["EMAIL_BACKEND"]
    if url.scheme.startswith("smtp"):
        delivery = "euchre_site.accounts.smtp.Backend"
    usual_port = {"smtp+ssl": 465, "smtp+tls": 587}.get(address.scheme, 25)
    return {
        **config,
        "EMAIL_BACKEND": "euchre_site.accounts.outbox.Backend",
        "EMAIL_DELIVERY_BACKEND": delivery,
        "EMAIL_PORT": url.port or usual_port,
        "EMAIL_TIMEOUT": 10,
    }
