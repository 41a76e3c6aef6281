from playwright.sync_api import expect

import pizzabattle as pb

expect.set_options(timeout=30_000)


def test_three_players_with_recipes_play_to_the_score_sheet(page, dashboard_url):
    def control(key):
        return page.locator(f'[data-act="{key}"]:visible').first

    page.goto(dashboard_url)
    control("game glastonbury").click(timeout=90_000)
    expect(page.locator(".brewing")).to_be_visible()
    control("players").click()
    page.select_option("[name=speed]", "fast")
    page.get_by_role("button", name="Keep").click()
    control("new game").click()
    page.select_option("[name=players]", "3")
    expect(page.locator(".dialog")).to_contain_text("Green")
    page.check("[name=recipes]")
    page.locator(".dialog form .pill.main").click()
    expect(page.locator(".brewer")).to_have_count(3)
    expect(page.locator(".recipes li")).to_have_count(2)

    card = page.locator("button.herb").first
    card.hover()
    expect(page.locator(".sends:visible")).to_have_count(1)

    # Each click is made in the page, where no computer player can move between choosing and clicking.
    page.wait_for_function(
        """() => {
          const plain = 'button.herb, [data-act="play move"], [data-act="play end"]';
          const control = document.querySelector(`.acting :is(${plain})`);
          const step = document.querySelector(".log")?.dataset.follow;
          if (control && window.clickedAt !== step) { window.clickedAt = step; control.click(); }
          return document.querySelector(".result");
        }""",
        polling=50,
        timeout=400_000,
    )
    control("tab score").click()
    with page.expect_download() as download:
        control("save").click()
    study = pb.load(download.value.path())
    assert not study.to_move and all(len(wizard.recipes) == 2 for wizard in study.state.players)
    totals = page.locator(".sheet h3 b")
    expect(totals).to_have_count(3)
    assert [int(text.split()[0].replace("−", "-")) for text in totals.all_inner_texts()] == [*study.scores]
