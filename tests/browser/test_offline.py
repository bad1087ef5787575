import json

from playwright.sync_api import expect

KEPT = """async () => {
  const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(caches_.map((cache) => cache.keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""


def test_the_worker_shows_a_push_and_an_offline_page_and_keeps_nothing_else(
    open_page, embedded, axe
):
    page = open_page(permissions=["notifications"], allow_errors="ERR_INTERNET_DISCONNECTED")
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    page.goto("/account/")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.goto("/account/")
    assert page.evaluate("navigator.serviceWorker.controller !== null")
    assert [path for path in page.evaluate(KEPT) if "/static/" not in path] == ["/offline/"]
    assert tools.send("Page.getAppManifest")["errors"] == []

    # Notifications are the system's to show, so the worker's call is what is checked.
    [worker] = page.context.service_workers
    worker.evaluate("""() => {
      self.shown = new Promise((show) => (registration.showNotification = (...all) => show(all)));
    }""")
    message = {"topic": "turn", "title": "It is your turn", "body": "Come back", "url": "/t/ABC/"}
    push = {"registrationId": registrations[0]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", {"origin": embedded.url, **push})
    title, options = worker.evaluate("self.shown")
    assert (title, options["body"], options["data"]["url"]) == tuple(message.values())[1:]

    tools.send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.goto("/account/")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    expect(page.locator("main")).to_have_css("display", "grid")
    axe(page)
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Your account")).to_be_visible()
