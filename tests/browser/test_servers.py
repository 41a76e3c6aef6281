"""What the two servers do, whatever the page shows."""

import pytest
from playwright.sync_api import expect


def test_the_dashboard_page_is_ours_and_sets_the_cookie_that_frees_its_kernel(page, dashboard_url):
    page.goto(dashboard_url + "?template=lab")
    assert page.title() == "PizzaBattle"
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(244, 233, 211)"
    assert "_xsrf" in [cookie["name"] for cookie in page.context.cookies()]


def test_the_dashboards_folder_is_not_served(page, dashboard_url):
    assert page.request.get(dashboard_url + "voila/files/pizzabattle.ipynb").status == 403


@pytest.mark.parametrize(("with_token", "status"), [(False, 403), (True, 200)])
def test_jupyterlab_needs_its_token_and_has_our_kernel(with_token, status, page, lab_url):
    url = lab_url.replace("/lab?", "/api/kernelspecs?")
    answer = page.request.get(url if with_token else url.partition("?")[0])
    assert answer.status == status
    assert ("PizzaBattle" in answer.text()) == with_token


@pytest.mark.parametrize("as_in_safari_16", ["", ".pb { contain: layout; }"])
def test_a_dialog_and_a_notice_are_in_sight_on_a_page_that_has_scrolled(as_in_safari_16, page, dashboard_url):
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(dashboard_url)
    page.locator(".credit").scroll_into_view_if_needed(timeout=60_000)
    page.add_style_tag(content=f"{as_in_safari_16} html {{}}")
    page.evaluate("location.hash = '#/nowhere'")
    expect(page.locator(".notice")).to_be_in_viewport(ratio=1)
    page.locator('[data-act="new game"]').dispatch_event("click")
    assert page.locator(".veil").bounding_box() == pytest.approx(
        {"x": 0, "y": 0, "width": 390, "height": 664}, abs=1
    )
