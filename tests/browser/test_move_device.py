"""A guest moves to another device, and a banned one is told at the table."""

from playwright.sync_api import expect

TAP_TWICE = """(button) => {
  const fates = [];
  addEventListener("submit", (event) => fates.push(event.defaultPrevented ? "held" : "sent"));
  button.click();
  button.click();
  return fates;
}"""


def test_a_guest_moves_to_another_device_and_is_told_there_of_a_ban(open_page, embedded, axe):
    phone, tablet = open_page(), open_page("desktop", allow_errors="403")
    phone.goto("/account/")
    phone.locator(".face-picker label").first.click()
    phone.get_by_role("button", name="Use this face").click()
    phone.get_by_role("button", name="Move to another device").click()
    link = phone.get_by_label("Or send yourself the link").input_value()
    axe(phone)
    me = phone.request.get("/api/v1/me/").json()

    sent = []
    tablet.on("request", lambda request: sent.append(request.headers.get("referer", "")))
    tablet.goto(link, wait_until="commit")
    button = tablet.get_by_role("button", name=f"Continue as {me['name']}")
    expect(button).to_be_visible()
    assert link.partition("#")[2] not in tablet.url + "".join(sent)
    # The second of two taps would carry a token that the first has made stale.
    tablet.wait_for_load_state()
    assert tablet.evaluate(TAP_TWICE, button.element_handle()) == ["sent", "held"]
    expect(tablet.get_by_text(f"You are {me['name']} on this device.")).to_be_visible()
    assert tablet.request.get("/api/v1/me/").json() == me
    tablet.go_back()
    tablet.get_by_role("link", name=f"Go on as {me['name']}").click()

    tablet.get_by_role("button", name="Play now").click()
    expect(tablet.locator(".kitty, .hand").first).to_be_visible()
    ban = f"from euchre_site.moderation import bans; bans.ban({me['id']})"
    assert embedded.manage("shell", "-c", ban).returncode == 0
    expect(tablet.get_by_role("heading", name="You have been banned")).to_be_visible()
