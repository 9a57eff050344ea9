"""What cannot be done is greyed and says why, and counts show their sources."""

from playwright.sync_api import expect

import nucleum
from tests.scenario import Scenario
from tests.web.clicking import Mouse, put
from tests.web.serving import DESKTOP, PHONE

expect.set_options(timeout=60_000)


def sit(visit, folder, game, size=DESKTOP):
    mouse = Mouse(visit(f"/{put(folder, game, ['human'] * 2)}", size), folder / "game.json")
    mouse.wait(".choice")
    return mouse.page, mouse


def test_reasons_by_pointer_and_keyboard_and_the_only_site(visit, folder):
    # Plauen's one urban site is red.
    scenario = Scenario(nucleum.Game).player(thaler=4, workers=0).turbine(1, "Plauen turbine 1")
    page, mouse = sit(visit, folder, scenario.contract("C05").start("urbanize", "energize"))
    detail = page.locator(".detail")
    expect(page.locator(".option.refused")).to_contain_text("no Building, yours or Neutral")
    page.hover('[data-key="building:Factory II"].refused')
    expect(detail).to_contain_text("needs 1 more Thaler")
    expect(page.locator('[data-key="contract:C05"] .count')).to_have_text("0 of 2")
    page.locator('[data-key="building:Laboratory IV"]').focus()
    page.keyboard.press("w")
    expect(detail).to_contain_text("needs 2 more Laboratories")

    mouse.click('[data-key="building:Factory I"].choice')
    expect(page.locator(".option.confirm")).to_contain_text("2 printed + 2 for a red site")
    assert mouse.saved().history == []
    mouse.click('[data-key="map:Plauen_1"].choice')
    assert mouse.saved().players[0].buildings[0].site == "Plauen 1"


def test_a_phone_tells_reasons_counts_and_sources_at_a_tap(visit, folder):
    scenario = Scenario(nucleum.Game).player(thaler=2, workers=0, markers=[0])
    page, mouse = sit(visit, folder, scenario.lines("Leipzig-Grimma").start(), PHONE)
    expect(page.locator(".ends")).to_contain_text("1 of 6 Recharges")
    assert page.locator('[data-key="tile:SA3"] .half.unusable').count() == 1
    mouse.click('[data-key="tile:SA3"]')
    expect(page.locator(".option.refused")).to_contain_text("railwayneeds 1 more Worker")
    mouse.click(".option.play")
    mouse.click('[data-key="building:Factory I"].choice')
    mouse.click('[data-key="map:Dresden_3"].refused')
    expect(page.locator(".detail")).to_contain_text("not in your network")

    mouse.click(".controls button:last-child")
    page.click("dialog >> text=Markers on 0")
    expect(page.locator(".how:visible")).to_contain_text("1 marker on space 0")
