"""Every page, as a reader's browser gets it."""

import gzip
from functools import cache
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import USE_MY_METRICS

from benchmarks.harness import loopback_only
from tests.browser.accessibility import faults
from tests.browser.explorers import check_explorers
from tests.project import ADDRESSES, CHINESE, ENGLISH, ROOT

SHARED = [path for path in ADDRESSES if path not in ENGLISH + CHINESE]
FAULTY = """<p>Plain.</p><p style="color: #eee">Too pale, in the light theme alone.</p>
<img width="9" height="9"><p style="width: 400px">Too wide for a phone.</p>
<div style="overflow: auto"><p style="width: 3000px; text-align: end">No key leads in.</p></div>"""


@cache
def gzipped(file):
    return len(gzip.compress(file.read_bytes(), 6))


@pytest.fixture(scope="module")
def tab(browser, address):
    """One tab for all the pages, as opening one is slow; its errors; and the looks that passed."""
    errors = []
    with loopback_only(browser, color_scheme="dark", reduced_motion="reduce") as context:
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("response", lambda reply: reply.status < 400 or errors.append(reply.url))
        context.on("requestfailed", lambda ask: address in ask.url or errors.append(ask.url))
        yield context.new_page(), errors, []


@pytest.mark.parametrize("path", ADDRESSES)
def test_a_page_is_light_accessible_and_fits_and_its_explorers_move(tab, site, address, path):
    """One test, so that the page is loaded once."""
    page, errors, passed = tab
    page.evaluate("document.body.style.display = 'none'")  # or the last page is laid out again
    errors.clear()
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(address + path)
    assert page.evaluate("document.body.dataset.mdColorScheme") == "slate"
    check_explorers(page)
    assert faults(page, passed=passed) == errors == []

    urls = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    files = {site / url.removeprefix(address) for url in urls} | {site / path / "index.html"}
    assert {"site.css", "sans.woff2"} <= {file.name for file in files}
    assert sum(map(gzipped, files)) <= 400_000

    twin = path.removeprefix("zh/") if path in CHINESE else f"zh/{path}"
    assert page.evaluate("document.querySelector('a.language').href") == address + twin
    assert page.evaluate("document.documentElement.lang") == ("zh" if path in CHINESE else "en")


@pytest.mark.parametrize("path", ["measures/euclidean/", "zh/notebooks/penguins/"])
def test_the_page_around_the_article_and_the_menu_are_accessible(visit, path):
    page = visit(path, 375, "dark", reduced_motion="reduce")
    page.click(".contents")
    assert faults(page, ".md-header, .outline, .siblings, .onward") == []


def test_the_check_finds_each_kind_of_fault_also_after_a_good_page(visit):
    page, passed = visit("playground/", 375, "dark", reduced_motion="reduce"), []
    assert faults(page, passed=passed) == [] and passed
    page.reload()
    page.locator("article").evaluate("(article, html) => (article.innerHTML = html)", FAULTY)
    kinds = {"color-contrast", "image-alt", "scrollable-region-focusable", "overflow"}
    assert {kind for kind, _ in faults(page, passed=passed)} == kinds


def test_text_and_formulas_use_the_published_fonts(visit):
    page = visit("measures/euclidean/")
    page.evaluate("document.fonts.ready")
    fonts = page.evaluate("[...document.fonts].map((font) => [font.status, font.family])")
    loaded = {family.strip('"') for status, family in fonts if status == "loaded"}
    assert loaded >= {"Site Math", "Site Serif", "Site Sans"}
    assert "error" not in dict(fonts)


def test_no_letter_takes_the_width_of_one_of_its_parts(site):
    for name in "serif", "serif-italic", "serif-bold", "sans", "sans-bold":
        font = TTFont(site / f"assets/{name}.woff2")
        glyphs = [font["glyf"][letter] for letter in font.getGlyphOrder()]
        parts = [part for glyph in glyphs for part in getattr(glyph, "components", [])]
        assert parts and not any(part.flags & USE_MY_METRICS for part in parts)


def test_an_output_never_covers_its_code(visit):
    for example in visit("measures/euclidean/").locator(".example:visible").all():
        code, result = (example.locator(part).bounding_box() for part in ("code", ".result"))
        assert code["y"] + code["height"] <= result["y"] + 1


def test_the_copy_button_says_so_and_copies_the_example_alone(visit):
    page = visit("measures/euclidean/", permissions=["clipboard-read", "clipboard-write"])
    button = page.locator(".example [data-clipboard-target]").first
    assert button.evaluate("(button) => getComputedStyle(button, '::before').content") == '"Copy"'
    button.click()
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied == (ROOT / "docs/examples/euclidean/by_hand.py").read_text("utf-8").splitlines()


@pytest.mark.parametrize("path", ["zh/tour/", *(f"zh/{path}" for path in SHARED)])
def test_the_chinese_menu_is_chinese_and_stays_in_its_edition(site, path):
    page = BeautifulSoup((site / path / "index.html").read_text("utf-8"), "html.parser")
    found = {urljoin(path, a["href"]): a.text for a in page.select(".menu a:not([href^='#'])")}
    assert set(found) == {f"zh/{path}" for path in ENGLISH + SHARED}
    assert {title for title in found.values() if title.isascii()} <= {"TF-IDF", "BM25"}


def test_a_table_that_scrolls_says_so_until_its_end(visit):
    page = visit("choose/", 375)
    table = page.locator(".md-typeset__scrollwrap.scrolls.more").first.element_handle()
    assert "Scroll" in table.evaluate("(box) => getComputedStyle(box, '::before').content")
    table.evaluate("(box) => (box.scrollLeft = box.scrollWidth)")
    page.wait_for_function("(box) => !box.matches('.more')", arg=table)


def test_the_chooser_answers_within_three_choices(visit):
    page = visit("choose/")
    assert page.locator(".choice .choice .choice .choice").count() == 0
    for choice in ("Rows of measurements", "Nothing: there is one unit", "Only the worst"):
        page.locator("summary", has_text=choice).click()
    assert page.locator(".example:visible").count() == 1
    assert "chebyshev(" in page.locator(".example:visible").inner_text()
