import re

from django.urls import is_valid_path

from tests.release import surface


def test_no_public_name_route_or_field_has_gone_and_each_new_one_is_promised(embedded):
    promised, present = (
        set(surface.PROMISED.read_text().splitlines()),
        surface.present(embedded.url),
    )
    assert sorted(promised - present) == []
    assert sorted(present - promised) == [], "Run python -m tests.release.surface"


def test_the_docs_name_every_public_command_setting_and_class():
    page = (surface.ROOT / "docs" / "public.md").read_text()
    for line in surface.PROMISED.read_text().splitlines():
        kind, name, *rest = *line.split(), "-"
        if kind in ("command", "setting"):
            assert (rest[0] if name == "manage" and rest[0][0] != "-" else name) in page, line
    for module in surface.MODULES:
        for name in surface.import_module(module).__all__:
            assert f"`{name}`" in page


def test_every_link_that_people_share_has_a_route():
    page = (surface.ROOT / "docs" / "public.md").read_text()
    links = re.findall(r"`(/[^`?#]*)", re.search(r"\| Links that people share .*", page)[0])
    assert len(links) >= 15
    for link in links:
        samples = "1", "00000000-0000-0000-0000-000000000000"
        assert any(is_valid_path(re.sub("[A-Z]+", each, link)) for each in samples), link
