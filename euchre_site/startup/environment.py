"""Reads the operator's settings. A bad one is refused in one line that names it."""

import os
import secrets
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

import platformdirs
from filelock import FileLock


class BadSetting(Exception):
    """Not Django's ImproperlyConfigured, which its commands swallow and report much later."""


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value not in ("", "on", "off"):
        raise BadSetting(f"{name} must be on or off, not {value!r}.")
    return value == "on" if value else default


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not text(name):
        return None
    # The value stays out of the message, because it may hold a password.
    fault = BadSetting(f"{name} must be an address such as {example}.")
    try:
        url = urlsplit(text(name))
        _ = url.port
    except ValueError:
        raise fault from None
    if url.scheme not in schemes:
        raise fault
    return url


def data_dir() -> Path:
    folder = Path(text("EUCHRE_DATA_DIR") or platformdirs.user_data_dir("euchre-hall", False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as fault:
        raise BadSetting(f"EUCHRE_DATA_DIR: can't use {folder}: {fault.strerror}.") from None
    if not os.access(folder, os.W_OK):
        raise BadSetting(f"EUCHRE_DATA_DIR: can't write to {folder}.")
    return folder


def redis_url() -> str:
    """The address that every Redis client is given, with the checks of TLS spelled out."""
    url = _url("REDIS_URL", ("redis", "rediss"), "redis://localhost:6379/0")
    if url is None:
        return ""
    database = url.path.strip("/") or "0"
    if not (url.hostname and database.isascii() and database.isdecimal()):
        raise BadSetting("REDIS_URL must name a host and a database, as redis://localhost:6379/0.")
    options = dict(parse_qsl(url.query))
    # Celery's client fails on any other option.
    if not all(name.startswith("ssl_") for name in options):
        raise BadSetting("REDIS_URL can have only options for TLS, such as ?ssl_ca_certs=FILE.")
    if url.scheme == "rediss":
        # Celery's client checks no certificate unless the address tells it to.
        options = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true", **options}
    elif options:
        raise BadSetting("REDIS_URL has options for TLS, so it must begin with rediss://.")
    if options.get("ssl_cert_reqs", "none") not in ("required", "optional", "none"):
        raise BadSetting("REDIS_URL: ssl_cert_reqs must be required, optional or none.")
    for name in ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile"):
        if name in options and not os.access(options[name], os.R_OK):
            raise BadSetting(f"REDIS_URL: can't read {options[name]}, which {name} names.")
    path = f"/{database.lstrip('0') or 0}"
    return url._replace(path=path, query=urlencode(options, safe="/")).geturl()


def site_url() -> str:
    example = "https://euchre.example.org"
    url = _url("EUCHRE_SITE_URL", ("http", "https"), example)
    if url is None:
        return ""
    if not url.hostname or url.path.strip("/") or url.query or url.fragment or url.username:
        raise BadSetting(f"EUCHRE_SITE_URL must be a scheme and a host alone, such as {example}.")
    netloc = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
    return f"{url.scheme}://{netloc}"


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    usual = "127.0.0.0/8, ::1"
    if text("EUCHRE_SITE_URL"):
        # A public site's proxy is often another container, on a private network.
        usual += ", 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, fc00::/7"
    listed = text("EUCHRE_TRUSTED_PROXIES") or usual
    try:
        return [] if listed == "none" else [ip_network(each.strip()) for each in listed.split(",")]
    except ValueError as fault:
        raise BadSetting(
            f"EUCHRE_TRUSTED_PROXIES must list networks, or be none: {fault}."
        ) from None


def secret_key(folder: Path) -> str:
    if key := text("EUCHRE_SECRET_KEY"):
        return key
    if text("REDIS_URL"):
        raise BadSetting(
            "EUCHRE_SECRET_KEY is required with REDIS_URL, because every process needs the same "
            "one. Set it to 50 or more random characters."
        )
    file = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not file.exists() or not file.read_text():
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text().strip()
