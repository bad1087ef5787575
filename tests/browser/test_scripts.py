import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser import driver

NAMED = re.compile(r'<(?:script type="module" src|link rel="modulepreload" href)="([^"]+)"')


def assert_names_its_scripts(open_page, url, drawn, **options):
    """Visits with an empty cache, and compares the scripts fetched with those in the HTML."""
    page, fetched = open_page(**options), []
    page.on("request", lambda request: fetched.append(request.url))
    html = page.goto(url).text()
    expect(page.locator(drawn).first).to_be_visible()

    scripts = [url for url in fetched if url.endswith(".js")]
    # A script that every page loads is named again if this page's own script imports it.
    assert sorted(scripts) == sorted({urljoin(page.url, path) for path in NAMED.findall(html)})
    assert len(scripts) > 1
    assert all(re.search(r"\.[0-9a-f]{12}\.js$", url) for url in scripts)


def test_the_table_the_replay_and_home_fetch_just_the_scripts_that_their_html_names(open_page):
    page = open_page()
    table = driver.host_table(page, hands=1)
    player = {"storage_state": page.context.storage_state()}
    driver.tap(page, "Start")
    driver.hurry_to_the_end(page)
    match = page.get_by_role("link", name="Score sheet").get_attribute("href").partition("?")[0]

    assert_names_its_scripts(open_page, table, ".result.final", **player)
    assert_names_its_scripts(open_page, f"{match}replay/", ".board", **player)
    assert_names_its_scripts(open_page, "/", ".no-tables.quiet, .listing")
