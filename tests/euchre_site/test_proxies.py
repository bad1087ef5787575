import pytest
from asgiref.sync import async_to_sync

from euchre_site.startup.proxies import TrustProxies, visitor


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "expected"),
    [
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "203.0.113.7", "203.0.113.7"),
        ("127.0.0.1", "198.51.100.1, 203.0.113.7, 127.0.0.2", "203.0.113.7"),
        ("203.0.113.7", "198.51.100.1", "203.0.113.7"),
        ("127.0.0.1", "not an address", "127.0.0.1"),
        ("::1", "2001:db8::1234", "2001:db8::"),
        ("::1", "::ffff:203.0.113.7", "203.0.113.7"),
        ("127.0.0.1", "203.0.113.7:51234, 127.0.0.2:80", "203.0.113.7"),
        ("127.0.0.1", "[2001:db8::1234]:51234", "2001:db8::"),
        ("127.0.0.1", "[2001:db8::1234]", "2001:db8::"),
        ("127.0.0.1", "fe80::1%eth0", "fe80::"),
        ("::ffff:127.0.0.1", "203.0.113.7, ::ffff:127.0.0.2", "203.0.113.7"),
    ],
)
def test_the_visitor_is_the_nearest_address_that_is_not_a_proxy(peer, forwarded_for, expected):
    assert visitor(peer, forwarded_for) == expected


@pytest.mark.parametrize(
    ("peer", "said", "scheme"),
    [
        ("127.0.0.1", ["https"], "https"),
        ("127.0.0.1", ["https, https"], "https"),
        ("127.0.0.1", ["HTTPS", "http"], "https"),
        ("127.0.0.1", ["http, https"], "http"),
        ("::ffff:127.0.0.1", ["https"], "https"),
        ("203.0.113.7", ["https"], "http"),
    ],
)
def test_the_scheme_is_the_one_that_the_first_proxy_saw(peer, said, scheme):
    seen = {}

    async def site(scope, receive, send):
        seen.update(scope)

    headers = [(b"x-forwarded-proto", each.encode()) for each in said]
    scope = {"type": "http", "scheme": "http", "client": [peer, 1], "headers": headers}
    async_to_sync(TrustProxies(site).__call__)(scope, None, None)
    assert seen["scheme"] == scheme
