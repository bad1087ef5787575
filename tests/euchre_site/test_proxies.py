import pytest

from euchre_site.startup.proxies import visitor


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
    ],
)
def test_the_visitor_is_the_nearest_address_that_is_not_a_proxy(peer, forwarded_for, expected):
    assert visitor(peer, forwarded_for) == expected
