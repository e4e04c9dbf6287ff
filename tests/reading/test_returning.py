"""Back finds a page as it was left, and as the reader's settings now have it, in the folder and in the single file."""

import pytest
from playwright.sync_api import expect

OCEAN = "spirits/oceans-hungry-grasp.html"
TABLE = "table.html?pick=oceans-hungry-grasp&pick=kingdom-of-england"


@pytest.fixture(params=["/", "/spirit-island-faq.html#"], ids=["folder", "file"])
def start(digest_site, request):
    return digest_site.as_uri() + request.param


@pytest.mark.parametrize("path", [OCEAN, TABLE])
def test_a_row_opens_into_view_and_is_still_open_after_back(start, page, path):
    page.goto(start + path)
    row = page.locator("#content .row").nth(9)
    row.evaluate("row => row.scrollIntoView({block: 'end'})")
    row.locator("summary").first.click()
    expect(row.locator(".answer > *").first).to_be_in_viewport(ratio=0.9)
    row.get_by_text("Tags and related").click()
    expect(page.locator(".item")).to_be_visible()
    page.go_back()
    expect(row.get_by_text("Tags and related")).to_be_in_viewport()


def test_a_filter_that_comes_back_is_applied(start, page):
    page.goto(f"{start}cards.html")
    page.fill(".filter", "vigor")
    page.get_by_role("link", name="Boon of Vigor").click()
    expect(page.locator("#content h1")).to_contain_text("Boon of Vigor")
    page.go_back()
    expect(page.locator(".filter")).to_be_visible()
    page.wait_for_function("document.querySelector('.filter').value === '' || document.querySelector('.filtered-out')")


def test_boxes_and_stars_that_changed_meanwhile_show(start, page):
    page.goto(f"{start}tags/strife.html")
    page.get_by_role("link", name="My boxes").click()
    page.get_by_label("Nature Incarnate").uncheck()
    page.go_back()
    expect(page.locator(".narrowed")).to_contain_text("hidden")

    page.click(".to-starred")
    expect(page.get_by_text("Nothing yet")).to_be_visible()
    page.go_back()
    page.locator(".row:visible > summary").first.click()
    page.locator(".star:visible").click()
    page.go_forward()
    expect(page.locator("#content .row")).to_have_count(1)


def test_a_page_found_by_search_opens_at_its_top(start, page):
    page.goto(start + OCEAN)
    page.locator("#content .row").nth(20).scroll_into_view_if_needed()
    scroll = page.evaluate("scrollY")
    page.fill("#q", "england")
    page.click(".found-pages a")
    expect(page.locator("#content h1")).to_have_text("Kingdom of England")
    assert page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY)") == 0
    page.go_back()
    expect(page.locator(".found-pages")).to_be_visible()
    page.go_back()
    page.wait_for_function("wanted => scrollY === wanted", arg=scroll)


def test_a_look_at_a_pairing_leaves_my_table_alone(start, page):
    page.goto(f"{start}{TABLE}&level=5")
    expect(page.get_by_role("heading", name="About one pick, and naming another")).to_be_visible()
    page.locator(".pick").get_by_role("link", name="England").click()
    page.click(".pairings > summary")
    page.get_by_role("link", name="England in Blitz").click()
    expect(page.locator(".pick a")).to_have_text(["England", "Blitz"])
    page.get_by_role("link", name="Back to my own table").click()
    expect(page.locator(".pick a")).to_have_text(["Ocean", "England"])
    assert page.url.endswith("level=5")
