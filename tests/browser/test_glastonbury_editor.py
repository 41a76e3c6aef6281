import pytest
from playwright.sync_api import expect

KINDS = ["toadstool", "ember", "moonstone", "raindrop", "nettle", "pumpkin", "honey", "cobweb"]


def click(page, *keys):
    for key in keys:
        control = page.locator(f'[data-act="{key}"]').first
        expect(control).to_be_visible(timeout=30_000)
        before = page.evaluate("drawn()")
        control.click()
        page.wait_for_function("old => drawn() !== old", arg=before)


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (390, 664)])
def test_a_table_is_copied_across_a_reload(page, dashboard_url, width, height):
    page.goto(dashboard_url)
    click(page, "game glastonbury", "go analyse", "door editor")
    page.set_viewport_size({"width": width, "height": height})
    for kind in KINDS:
        click(page, f"kind {kind}", f"pick {kind}3")
    assert page.locator(".box-of-herbs").evaluate("box => box.scrollHeight <= box.clientHeight")
    assert page.locator(".pb").evaluate("root => root.scrollWidth") <= width
    page.reload()
    click(page, "undo", "kind bat")
    page.keyboard.press("2")
    expect(page.get_by_label("d2: Bat 2")).to_be_visible()
    click(page, "stand 10", "stand 12", "kind toad", "pick toad2", "size 1 more", "analyse")
    expect(page.locator("[data-page=analyse] .ring .herb")).to_have_count(8)
    expect(page.locator(".brewer.seat1").get_by_label("Toad 2")).to_have_count(1)
