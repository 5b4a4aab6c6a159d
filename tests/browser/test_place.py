"""A reader keeps their place: across the language switch, after Back, and when lost."""

import pytest
from bs4 import BeautifulSoup

from tests.project import NOTEBOOKS

SCROLL = "([id, by]) => { document.getElementById(id).scrollIntoView(); scrollBy(0, by) }"


def switch(page):
    with page.expect_navigation():
        page.click("a.language")
    return page.url


@pytest.mark.parametrize(
    ("anchor", "width", "past_heading"), [("", 1280, -60), ("#formula", 375, 200)]
)
def test_the_language_switch_leads_to_the_section_in_view(
    visit, address, anchor, width, past_heading
):
    page = visit(f"measures/euclidean/{anchor}", width)
    page.evaluate(SCROLL, ["units", past_heading])
    assert switch(page) == f"{address}zh/measures/euclidean/#units"
    assert switch(page) == f"{address}measures/euclidean/#units"
    page.evaluate("scrollTo(0, 0)")
    assert switch(page) == f"{address}zh/measures/euclidean/"


def test_the_language_switch_keeps_data_in_the_address(visit, address):
    assert switch(visit("tour/#code=abc")) == f"{address}zh/tour/#code=abc"


def test_the_outline_marks_the_section_in_view(visit):
    page = visit("measures/euclidean/")
    page.evaluate(SCROLL, ["units", 200])
    assert page.get_attribute(".outline .in-view", "href") == "#units"


@pytest.mark.parametrize("shared", [NOTEBOOKS[0], "reference/"])
def test_a_shared_page_keeps_a_chinese_reader_in_chinese(visit, address, site, shared):
    page = visit("zh/tour/")
    page.click(".contents")
    page.click(f".menu a[href$='{shared}']")
    page.wait_for_url(f"{address}zh/{shared}")
    assert page.get_attribute("html", "lang") == "zh"
    assert page.get_attribute("article", "lang") == "en"
    assert "搜索" in page.get_attribute("header input[placeholder]", "placeholder")
    for link in page.locator("article a:not([download])").evaluate_all("(a) => a.map(String)"):
        assert link.startswith(f"{address}zh/") or not link.startswith(address)
    assert switch(page) == address + shared


def test_after_back_a_slider_and_its_picture_agree(visit, address):
    page = visit("tour/")
    slider = page.locator(".explorer input").first
    numbers = page.locator(".explorer:has(input) output").first
    slider.press("Home")
    before = numbers.text_content()
    page.goto(f"{address}mistakes/")
    page.go_back()
    page.evaluate("new Promise((done) => setTimeout(done, 50))")
    assert (slider.input_value(), numbers.text_content()) == ("0", before)


def test_after_back_the_chooser_is_as_it_was_left(visit, address):
    page = visit("choose/")
    for depth in (".choice", ".choice[open] .choice"):
        page.locator(f"{depth} > summary").first.click()
    page.goto(f"{address}mistakes/")
    page.go_back()
    assert page.locator(".choice[open]").count() == 2
    page.goto(f"{address}mistakes/")
    page.goto(f"{address}choose/")
    assert page.locator(".choice[open]").count() == 0


def test_the_404_page_leads_on_in_both_languages(site):
    page = BeautifulSoup((site / "404.html").read_text("utf-8"), "html.parser")
    for language, home in (("en", "/"), ("zh", "/zh/")):
        links = {a["href"].partition("#")[0] for a in page.select(f"section[lang={language}] a")}
        assert {home, f"{home}choose/"} <= links
        assert all((site / link[1:] / "index.html").is_file() for link in links)
