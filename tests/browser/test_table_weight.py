import re

from tests.browser import driver

BUDGET = 400_000


def test_a_first_visit_to_a_table_fetches_under_400_kb_with_a_hand_played(open_page):
    host = open_page()
    link = driver.host_table(host, hands=1)
    page = driver.set_up(open_page(storage_state=host.context.storage_state()), sound=True)
    host.close()
    fetched, frames = [], []
    page.on("requestfinished", lambda request: fetched.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))

    page.goto(link)
    driver.tap(page, "Start")
    driver.hurry_to_the_end(page)

    # As they came over the wire. The socket's messages are counted uncompressed.
    sizes = {request.url: request.sizes() for request in fetched}
    files = {url: s["responseHeadersSize"] + s["responseBodySize"] for url, s in sizes.items()}
    total = sum(files.values()) + sum(len(frame.encode()) for frame in frames)
    assert len(re.findall(r"/courts/[JQK][SHCD]\.", " ".join(files))) == 12
    assert frames and any(url.endswith(".woff2") for url in files)
    print(f"{total} bytes, in {len(files)} files and {len(frames)} messages")
    assert total < BUDGET, sorted(files.items(), key=lambda file: -file[1])[:10]
