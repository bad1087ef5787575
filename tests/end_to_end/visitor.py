"""What a browser does on arriving, without the browser."""

import re
from urllib.parse import urljoin, urlsplit

from tests.support.client import Client

LINKED = re.compile(r'(?:href|src)="(/static/[^"#]+)')
IMPORTED = re.compile(r"""(?:\bfrom|\bimport)\s*["'](\.[^"']+)["']""")


def press_play_now(url, host=None):
    """A client that holds a guest's cookie and sends Origin, and its new table's path."""
    visitor = Client(url, name=None, host=host)
    home = visitor.get("/")
    assert home.status_code == 200
    token = re.search(r'name="csrfmiddlewaretoken" value="([^"]+)"', home.text)[1]
    visitor.headers = {"Origin": f"http://{visitor.host}", "Cookie": _cookies(home)}
    form = {"csrfmiddlewaretoken": token, "level": "easy"}
    answer = visitor.post("/play/", data=form, allow_redirects=False)
    assert answer.status_code in (302, 303), answer.text
    visitor.headers["Cookie"] = _cookies(home, answer)
    return visitor, urlsplit(answer.headers["Location"]).path


def _cookies(*responses):
    cookies = {cookie.name: cookie for response in responses for cookie in response.cookies}
    assert not any(cookie.secure for cookie in cookies.values()), "Plain HTTP would lose these."
    return "; ".join(f"{name}={cookie.value}" for name, cookie in cookies.items())


def fetch_assets(visitor, path):
    """Load a page, the static files it links and the modules they import. Gives their paths."""
    page = visitor.get(path)
    assert page.status_code == 200, path
    waiting, fetched = set(LINKED.findall(page.text)), set()
    while waiting:
        asset = waiting.pop()
        fetched.add(asset)
        response = visitor.get(asset)
        assert response.status_code == 200, asset
        if asset.endswith(".js"):
            assert "javascript" in response.headers["Content-Type"]
            code = re.sub(r"/\*.*?\*/", "", response.text, flags=re.DOTALL)
            waiting |= {urljoin(asset, name) for name in IMPORTED.findall(code)} - fetched
    return fetched
