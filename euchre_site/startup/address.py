"""The address that the site is served on."""

import errno
import ipaddress
import socket
from contextlib import suppress

import ifaddr
from django.conf import settings

from euchre_site.startup.environment import BadSetting


def bind(host: str, port: int) -> socket.socket:
    """Bind before anything slow is done, so that a busy port is reported at once."""
    if not 0 <= port <= 65535:
        raise BadSetting(f"--port must be from 0 to 65535, not {port}.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # Python would make `::` deaf to IPv4.
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as fault:
        if getattr(fault, "errno", None) == errno.EADDRINUSE:
            raise BadSetting(f"port {port} is in use. Choose another with --port.") from None
        raise BadSetting(f"can't listen on --host {host} --port {port}: {fault}") from None


def allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would stop the site at 250 tables."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def set_allowed_hosts(host: str, listener: socket.socket) -> None:
    """Without a site address, accept whatever name the people who can reach this socket use."""
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    if settings.SITE_URL:
        return
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host if address.is_loopback else "*"]
    if address.is_unspecified and (own := _own_network_address()):
        settings.NETWORK_URL = url(own, port)


def _own_network_address() -> str | None:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ipaddress.ip_address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    # Home routers hand out 192.168, while containers and VPNs add addresses in other ranges.
    return max(usable, key=lambda ip: ip.startswith("192.168."), default=None)
