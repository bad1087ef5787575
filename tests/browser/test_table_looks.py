import pytest

from tests.browser import driver

SIZES = [(844, 390), (1280, 800), (360, 640)]


def tour(page, **settings):
    """Stops at each screen of the table."""
    driver.host_table(page, **settings)
    yield "waiting room"
    driver.tap(page, "Chat")
    yield "chat"
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Start").tap()
    screens = {"bidding": ".bidding", "a trick": ".trick .slot", "a result": ".result"}
    while screens:
        driver.play_until(page, ", ".join(screens.values()))
        name = next(name for name, selector in screens.items() if driver.shows(page, selector))
        del screens[name]
        yield name
        if name == "a result":
            page.get_by_role("button", name="Last hand").tap()
            yield "all four hands"
            page.keyboard.press("Escape")
    page.get_by_role("button", name="Settings").tap()
    yield "settings"


@pytest.mark.parametrize("scheme, large", [("light", False), ("dark", True)])
def test_every_screen_fits_suits_a_finger_and_passes_axe(open_page, axe, scheme, large):
    page = open_page(color_scheme=scheme, reduced_motion="reduce")
    for screen in tour(page, largeCards=large, fourColour=large):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert driver.layout_faults(page) == [], f"{screen} at {width}x{height}"
        axe(page)
