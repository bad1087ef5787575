"""Works the table page as a player would."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.client import Client, play

CHOICES = ".board [data-choice]"
CARD_CHOICES = ".hand [data-choice]"
# A finger must wait for each new choice to settle, and a script need not. `press` is the finger.
CLICK = "new MouseEvent('click', {bubbles: true, detail: 1})"
TAKE_CHOICE = f"""() => {{
  const choices = [...document.querySelectorAll("{CHOICES}")];
  const choice = choices.find((each) => each.textContent.trim() === "Pass") ?? choices[0];
  choice?.dispatchEvent({CLICK});
  return Boolean(choice);
}}"""


class Line:
    """Stands between the page and the server, as a poor signal would."""

    def __init__(self, page):
        self.dead = False
        self.down = False
        self.states = []
        page.route_web_socket("**/ws/v1/tables/**", self.connect)

    def connect(self, socket):
        self.socket = socket
        if self.down:
            return
        server = socket.connect_to_server()
        socket.on_message(lambda text: self.dead or server.send(text))
        server.on_message(lambda text: self.dead or self.deliver(socket, text))

    def deliver(self, socket, text):
        if json.loads(text)["type"] in ("state", "changes"):
            self.states.append(text)
        socket.send(text)


def set_up(page, **settings):
    """Saves settings as an earlier visit would have, by default the instant speed."""
    saved = json.dumps(json.dumps({"speed": "instant", "sound": False, **settings}))
    page.add_init_script(
        f"if (location.host && !localStorage['euchre.settings'])"
        f" localStorage['euchre.settings'] = {saved}"
    )
    return page


def play_now(page, level="easy", **settings):
    set_up(page, **settings).goto("/")
    page.get_by_role("radio", name=level).check()
    page.get_by_role("button", name="Play now").click()
    expect(page.locator(".board")).to_be_visible()
    return page


def host_table(page, *choices, hands=None, **settings):
    """Opens a waiting room, with these radio buttons of the form chosen, and returns its link."""
    set_up(page, **settings).goto("/")
    page.get_by_role("link", name="Play with friends").click()
    for choice in choices:
        page.get_by_role("radio", name=choice, exact=True).check()
    if hands:
        page.get_by_text("Choose house rules").click()
        page.get_by_label("Number of hands").fill(str(hands))
    page.get_by_role("button", name="Create table").click()
    return page.get_by_label("Send this link").input_value()


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def sign_up(page, username):
    page.goto("/account/")
    follow(page, "Sign up")
    page.get_by_label("Username").fill(username)
    for box in page.locator("[type=password]").all():
        box.fill("right bower 11")
    tap(page, "Sign up")


def rename(page, name):
    tap(page, "Change name")
    page.get_by_label("Your name", exact=True).fill(name)
    tap(page, "Save")


def join(page, link, side="north", **settings):
    set_up(page, **settings).goto(link)
    return sit(page, side)


def sit(page, side):
    page.locator(f"button.chair[data-side={side}]").click()
    expect(page.locator(f".chair[data-side={side}]")).to_contain_text("You")
    return page


def cards(page, place=".hand"):
    return page.locator(f"{place} [data-face]").evaluate_all("all => all.map(c => c.dataset.face)")


def score(page):
    """Us, then them."""
    return [int(points) for points in page.locator(".score .points").all_inner_texts()]


def shows(page, selector):
    return page.locator(selector).count() > 0


def await_choice(page):
    page.wait_for_selector(CHOICES)


def settle(page):
    """Waits until the choices have been there long enough to take a tap or a key."""
    page.wait_for_function("() => !document.querySelector('[data-settling]')")


def press(page, control, **options):
    """Taps, or clicks where there is no touch screen, on the edge that a fanned card shows."""
    control.wait_for(state="attached")
    settle(page)
    touch = page.evaluate("navigator.maxTouchPoints > 0")
    (control.tap if touch else control.click)(position={"x": 20, "y": 24}, **options)


def choose(page):
    """Passes where it may, so as never to sit out by choice, and else takes the first choice."""
    page.wait_for_function(TAKE_CHOICE)


@contextmanager
def unpainted(*pages):
    """The pages are laid out and work as ever, but are not painted, which is slow without a GPU."""
    before = [page.evaluate("document.body.style.opacity") for page in pages]
    for page in pages:
        page.evaluate("document.body.style.opacity = 0")
    yield
    for page, opacity in zip(pages, before, strict=True):
        page.evaluate("(opacity) => document.body.style.opacity = opacity", opacity)


def play_until(page, selector):
    """Plays on, into further matches if need be, until a choice comes with `selector` showing.

    If that is at a hand's result, the result is held.
    """
    with unpainted(page):
        for _ in range(600):
            await_choice(page)
            if shows(page, selector):
                _stop_here(page)
                return
            page.evaluate(TAKE_CHOICE)
    raise AssertionError(f"{selector} never showed")


def _stop_here(page):
    page.evaluate(f"document.querySelector('.hold')?.dispatchEvent({CLICK})")
    settle(page)


def play_together(pages, done):
    """Plays for whichever page has a choice, until `done(page)` is true of that page."""
    with unpainted(*pages):
        for _ in range(3000):
            for page in pages:
                if shows(page, CHOICES):
                    if done(page):
                        return page
                    page.evaluate(TAKE_CHOICE)
            pages[0].wait_for_timeout(30)
    raise AssertionError("The players never got there")


def hurry_to_the_end(page):
    """As `finish`, for a match against bots, without leaving the page between choices."""
    with unpainted(page):
        page.evaluate(
            f"""async () => {{
              while (!document.querySelector(".result.final")) {{
                ({TAKE_CHOICE})();
                await new Promise((wake) => setTimeout(wake, 40));
              }}
            }}"""
        )


def skip_to_the_result(page):
    """Plays the page's seat against bots over a plain socket, where only the result matters."""
    table, address = page.url, urlsplit(page.url)
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    with Client(f"http://{address.netloc}", None) as player:
        socket = player.connect(address.path.split("/")[2], headers={"Cookie": cookies})
        page.goto("about:blank")
        play(socket)
        page.goto(table)
        page.wait_for_selector(".result.final")
    settle(page)


def finish(*pages):
    """Plays the match out, until every page shows its result."""
    waiting = list(pages)
    while waiting:
        waiting.remove(play_together(waiting, lambda page: shows(page, ".result.final")))


def layout_faults(page):
    """What scrolls, runs off the screen, or is too small for a finger."""
    return page.evaluate(
        """async () => {
          // The page takes a frame or two to follow a change of size.
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
          // A panel that is still popping up is smaller than it will be.
          for (const each of document.getAnimations())
            if (each instanceof CSSAnimation && /^(pop|rise)$/.test(each.animationName))
              each.finish();
          const faults = [];
          for (const box of [document.documentElement, ...document.querySelectorAll(".waiting")]) {
            if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
              faults.push(`${box.className || "the page"} scrolls`);
          }
          const scope = document.querySelector("dialog[open]") ?? document;
          for (const control of scope.querySelectorAll("button, a, input")) {
            const box = (control.closest("label") ?? control).getBoundingClientRect();
            if (!box.width) continue;
            const name = control.ariaLabel ?? control.textContent.trim();
            const cover = control.matches(".hand *") && control.nextElementSibling;
            const width = cover ? cover.offsetLeft - control.offsetLeft : box.width;
            // A dialog scrolls, so what lies below the screen's edge can still be reached.
            const edge = scope === document ? innerHeight : Infinity;
            const height = Math.min(box.bottom, edge) - box.top;
            if (Math.min(width, height) < 43.9) faults.push(`${name} is ${width} by ${height}`);
            if (box.left < 0 || box.top < 0 || box.right > innerWidth)
              faults.push(`${name} is off the screen`);
          }
          return faults;
        }"""
    )
