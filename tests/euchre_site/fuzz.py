"""Sends odd input to every route, one part at a time, and lists the requests that gave a 500.

The suite runs a seeded sample. EUCHRE_TEST_FUZZ=N sends N requests to each route instead.
"""

import json
import random
import re
from urllib.parse import quote, urlencode

from django.db import transaction

TEXTS = [
    *["", " ", "0", "-1", "1.5", "1e999", "NaN", "²", "٣", str(2**31), str(2**63), "9" * 18],
    *["9" * 30, "9" * 5000, "a\x00b", "a\nb", "1\n", "\r\nX: y", "%", "'\"\\", "{0}%s", "\u202e"],
    *["x" * 5000, "0001-01-01", "9999-12-31", "2026-02-30", "//[", "http://[", "/\\", "/\n", "/é"],
    *["..", "a-b", "a@b", "1.-9", "on", "true", "🃏", "00000000-0000-0000-0000-000000000000"],
]
VALUES = [*TEXTS, "\ud800", None, True, -1, 2**63, 10**30, 1e308, [], [[]], {}, {"": {}}]
# What a header can hold: one line of Latin-1.
HEADER_TEXTS = [
    *[text for text in TEXTS if text.isascii() and text.isprintable()],
    *["\xff\xfe", "Bearer \xff", "Bearer", "Bearer a b", "bytes=9-1", "*/*;q=x"],
    *["application/json; charset=nonsense", "application/json; indent=" + "9" * 30],
    *["application/x-www-form-urlencoded; charset=utf-16", "multipart/form-data; boundary=a"],
    *["multipart/form-data", "multipart/form-data; boundary=\xff", "csrftoken=\xff; messages=a:b"],
    *["https://[", "https://a:b", "Fri, 99 Dec 99999 00:00:00 GMT"],
]
HEADERS = [
    *["HTTP_ACCEPT", "HTTP_ACCEPT_ENCODING", "HTTP_AUTHORIZATION", "HTTP_COOKIE", "HTTP_HOST"],
    *["HTTP_IF_MODIFIED_SINCE", "HTTP_ORIGIN", "HTTP_RANGE", "HTTP_REFERER", "HTTP_USER_AGENT"],
    *["HTTP_X_CSRFTOKEN", "HTTP_X_FORWARDED_FOR", "HTTP_X_REQUESTED_WITH", "CONTENT_TYPE"],
]
# Those that no form on the route's own page shows.
QUERY = "page player partner opponent result since until by period bots seat day table code next"
QUERY += " version lang format visibility"
ADMIN_QUERY = "q o p e all _popup _to_field _facets _changelist_filters is_active__exact"
ADMIN_QUERY += " status__exact status__in status__regex is_staff__gt resolved_at__isempty"
ADMIN_QUERY += " resolved_at__gte resolved_at__year app_label model_name field_name term"
PLACEHOLDER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")


class Fuzzer:
    """`good` gives a route's real path values, and `bodies` a body that it accepts."""

    def __init__(self, client, good, bodies, seed):
        self.client, self.good, self.bodies = client, good, bodies
        self.random = random.Random(seed)
        self.failures, self.statuses = [], set()
        self.writes = []  # The methods, besides GET, of the route in hand.

    def path(self, route, **odd):
        def fill(found):
            name = found[1] or found[2]
            return quote(str(odd[name] if name in odd else self.good(route, name)), safe="")

        return "/" + PLACEHOLDER.sub(fill, route).replace("^", "").replace("$", "")

    def send(self, method, path, body="", kind="application/x-www-form-urlencoded", **headers):
        """Each request is undone, so that none logs out or deletes what the next one needs."""
        cookies = self.client.cookies.output(header="", sep=";", attrs=[])
        with transaction.atomic():
            try:
                answer = self.client.generic(method, path, body, kind, **headers)
                self.statuses.add(answer.status_code)
                if answer.status_code >= 500:
                    raise AssertionError(answer.status_code)
            except Exception as fault:
                answer = None
                sent = f"{method} {path[:120]} {body[:120]!r} {str(headers)[:120]}"
                self.failures.append(f"{type(fault).__name__}: {str(fault)[:80]!r} from {sent}")
            transaction.set_rollback(True)
        self.client.cookies.clear()
        self.client.cookies.load(cookies)
        return answer

    def route(self, route, times):
        page = self.send("GET", self.path(route))
        shown = "" if page is None or page.streaming else page.text
        fields = re.findall(r'<(?:input|select|textarea|button)[^>]* name="([^"]+)"', shown)
        body = dict.fromkeys(fields, "") | self.bodies.get(route, {})
        takes_get = page is None or page.status_code != 405
        allowed = page.get("Allow", "") if page and route.startswith("api/") else ""
        self.writes = re.findall("POST|PUT|PATCH|DELETE", allowed) or ["POST"]
        ways = [self.odd_header]
        ways += [self.odd_path] if PLACEHOLDER.search(route) else []
        ways += [self.odd_query] if takes_get else []
        ways += [self.odd_body] * 2 if body else []
        for _ in range(times):
            self.random.choice(ways)(route, body, takes_get)

    def method(self, takes_get):
        return self.random.choice(self.writes + ["GET"] * 2 * takes_get)

    def odd_path(self, route, body, takes_get):
        name = "".join(self.random.choice(PLACEHOLDER.findall(route)))
        path = self.path(route, **{name: self.random.choice(TEXTS)})
        self.send(self.method(takes_get), path)

    def odd_query(self, route, body, takes_get):
        name = self.random.choice((ADMIN_QUERY if route.startswith("admin/") else QUERY).split())
        self.send("GET", f"{self.path(route)}?{urlencode({name: self.random.choice(TEXTS)})}")

    def odd_header(self, route, body, takes_get):
        header = {self.random.choice(HEADERS): self.random.choice(HEADER_TEXTS)}
        self.send(self.method(takes_get), self.path(route), "a=b", **header)

    def odd_body(self, route, body, takes_get):
        name = self.random.choice(list(body))
        if not route.startswith("api/"):
            form = urlencode(body | {name: self.random.choice(TEXTS)})
            return self.send("POST", self.path(route), form)
        value = self.random.choice(VALUES)
        if isinstance(body[name], dict) and self.random.random() < 0.8:
            value = {self.random.choice(list(body[name])): value}
        elif isinstance(body[name], list) and self.random.random() < 0.5:
            value = [value, *body[name][1:]]
        sent = json.dumps(body | {name: value})
        return self.send(self.method(False), self.path(route), sent, "application/json")
