"""What reaches the server before Django's middleware does."""

import socket
from http.client import HTTPConnection

import pytest

from tests.support.process import LOOPBACK
from tests.support.server import Server


def status(host, port, path="/", body=None, **headers):
    connection = HTTPConnection(host, port, timeout=30)
    try:
        connection.request("POST" if body else "GET", path, body, headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_every_ipv6_address_means_the_ipv4_one_that_is_printed_too():
    if not socket.has_dualstack_ipv6():
        pytest.skip("This machine has no IPv6.")
    with Server(host="::") as server:
        assert f"open at {server.url}" in server.log
        assert status(LOOPBACK, server.port) == 200


def test_a_content_type_that_cannot_be_read_is_refused(embedded):
    assert status(LOOPBACK, embedded.port, **{"Content-Type": "a/b; c*=x'y'%ff"}) == 400


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {"Accept": "a/b; c*=x'y'%ff"}),
        ("/api/v1/tables/", {"Accept": "application/json; c*=x'y'%ff"}),
        ("/account/login/", {"Accept": "a/b; c*=x'y'%ff"}),
        ("/account/login/", {"Accept": "text/html; q=x"}),
        ("/%ff/?%ff=%ff", {"Cookie": "\xff=\xff", "X-Forwarded-For": "[\xff]:1"}),
        ("/static/%00", {}),
    ],
)
def test_odd_bytes_in_a_request_are_no_server_error(embedded, path, headers):
    assert status(LOOPBACK, embedded.port, path, **headers) < 500


def test_a_form_is_read_as_utf_8_whatever_codec_its_header_names(embedded):
    token = "a" * 32
    field = 'Content-Disposition: form-data; name="csrfmiddlewaretoken"'
    body = f"--x\r\n{field}\r\n\r\n{token}\r\n--x--"
    headers = {"Content-Type": "multipart/form-data; boundary=x; charset=utf-16"}
    headers["Cookie"] = f"csrftoken={token}"
    assert status(LOOPBACK, embedded.port, "/name/", body, **headers) == 302
