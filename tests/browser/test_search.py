"""What people type leads to the section that answers it."""

import re
from pathlib import Path

import pytest

from benchmarks import harness
from benchmarks.build import Server
from docs.tooling.sections import terms
from tests.browser.accessibility import faults
from tests.project import PROSE

START = "mistakes/"
BOX, RESULTS = "input[type=search]", "a.search-result"
ANSWERS = """async (queries) => {
  const box = document.querySelector("input[type=search]"), found = [];
  for (const query of queries) {
    box.value = query;
    box.dispatchEvent(new Event("input"));
    while (box.closest("[aria-busy=true]")) await new Promise((done) => setTimeout(done));
    found.push([...document.querySelectorAll("a.search-result")].map((link) => link.href));
  }
  return found;
}"""
FIRST = {
    "": {
        "singular matrix": "measures/mahalanobis/#singular",
        "mahalonobis": "measures/mahalanobis/",
        "Euclidian": "measures/euclidean/",
        "chebychev": "measures/chebyshev/",
        "wasserstien": "measures/wasserstein/",
        "mahal": "measures/mahalanobis/",
        "normalise": "topics/mean-and-std/#normalize",
        "kmeans": "guides/clustering/#k-means",
        "fuzzy": "measures/edit-distance/",
        "drift": "guides/thresholds/#drift",
        "Hausdorff": "choose/#elsewhere",
        "pearsonr": "measures/pearson/#libraries",
        "cosine_distance": "reference/#cosine_distance",
    },
    "zh/": {
        "协方差矩阵不可逆": "measures/mahalanobis/#singular",
        "不可逆": "measures/mahalanobis/#singular",
        "内积": "measures/dot-product/",
        "z分数": "topics/mean-and-std/#z-scores",
        "范数": "measures/minkowski/",
        "归一化": "topics/mean-and-std/#normalize",
        "马式距离": "measures/mahalanobis/",
        "熵": "measures/kl-divergence/",
        "earth mover's distance": "measures/wasserstein/",
    },
}


def answers(page, root, queries):
    """The results of each query, as addresses within the edition, which none may leave."""
    found = page.evaluate(ANSWERS, list(queries))
    assert all(link.startswith(root) for links in found for link in links)
    found = [[link.removeprefix(root) for link in links] for links in found]
    assert not any(link.startswith("zh/") for links in found for link in links)
    return dict(zip(queries, found))


def search(page, query):
    page.fill(BOX, query)
    page.wait_for_selector(".search[aria-busy=false]")
    return page.inner_text(".search [role=status]")


@pytest.mark.parametrize("edition", FIRST)
def test_a_name_or_a_term_puts_its_section_first(visit, address, edition):
    measures = [name for name in PROSE if name.startswith("measures/")]
    wanted = FIRST[edition] | {
        name.removeprefix("measures/").removesuffix("-distance") + " distance": f"{name}/"
        for name in measures
    }
    found = answers(visit(edition + START), address + edition, wanted)
    assert {query: links[:1] for query, links in found.items()} == {
        query: [link] for query, link in wanted.items()
    }


@pytest.mark.parametrize(
    ("file", "first", "in_three"), [("queries.tsv", 91, 97), ("queries-unseen.tsv", 24, 25)]
)
def test_the_score(visit, address, file, first, in_three):
    """The floors leave a little room for pages to change. `pytest -s` shows the score."""
    lines = Path(__file__).with_name(file).read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    ranks = {}
    for language, edition in (("en", ""), ("zh", "zh/")):
        right = {query: set(links.split()) for own, _, query, links in rows if own == language}
        for query, links in answers(visit(edition + START), address + edition, right).items():
            hits = [bool({link, link.split("#")[0]} & right[query]) for link in links]
            ranks[language, query] = hits.index(True) + 1 if any(hits) else 99
    score = [sum(rank <= most for rank in ranks.values()) for most in (1, 3)]
    print(f"{file}: {score[0]} first and {score[1]} in the first three, of {len(ranks)}")
    assert score[0] >= first and score[1] >= in_three, {q: r for q, r in ranks.items() if r > 1}


def test_a_query_is_cut_as_the_pages_are(visit, address):
    texts = [
        "k-means on ＢＭ２５",
        "Sørensen–Dice café",
        "z分数与L2范数",
        "cosine_distance(x)",
        "秩",
    ]
    script = "async ([url, all]) => { const m = await import(url); return all.map(CUT) }"
    script = script.replace("CUT", "(text) => m.terms(m.tidy(text))")
    cut = visit(START).evaluate(script, [f"{address}assets/search/words.js", texts])
    for text, ours in zip(texts, cut):
        assert ours and set(ours) <= set(terms(text).split())
    assert cut[2] == ["z", "l2", "分数", "数与", "范数"]


@pytest.mark.parametrize(("edition", "query"), [("", "xyzzy"), ("zh/", "红烧肉")])
def test_with_nothing_near_there_is_the_chooser(visit, address, edition, query):
    page = visit(edition + START)
    assert query in search(page, query)
    assert page.locator(RESULTS).count() == 0
    page.click(".search-panel a")
    page.wait_for_url(f"{address}{edition}choose/")


def test_the_status_names_what_was_mended_or_left_out_and_a_query_stays_text(visit):
    page = visit(START)
    assert search(page, "Euclidian distance") == "Showing results for “euclidean distance”:"
    assert search(page, "xyzzy cosine").startswith("No page mentions “xyzzy”")
    assert "“<xyzzy>$&</xyzzy>”" in search(page, "<xyzzy>$&</xyzzy>")
    assert search(page, "?!(*") == "Nothing here is near “?!(*”."
    search(page, "<img src=x> cosine")
    assert page.locator(".search :is(img, xyzzy)").count() == 0


def test_an_excerpt_keeps_its_formulas_and_line_breaks(visit):
    page = visit(START)
    search(page, "mahalanobis formula variance roundabout")
    first = page.locator(RESULTS).first
    assert first.locator("math[display=block] mfrac").first.is_visible()
    assert "roundabout" in first.locator("mark").all_inner_texts()
    search(page, "cov is singular: it has rank")
    assert re.search(
        r"\ncolumns after pca: \d\n", page.locator(f"{RESULTS} samp").first.inner_text()
    )


def test_an_input_method_needs_no_key(visit, address):
    page = visit(f"zh/{START}")
    page.click(BOX)
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "neiji", "selectionStart": 5, "selectionEnd": 5}
    )
    keyboard.send("Input.insertText", {"text": "内积"})
    page.wait_for_selector(f'li:first-child > [href="{address}zh/measures/dot-product/"]')


def test_the_index_loads_on_demand_and_the_keyboard_reaches_the_section(visit, address):
    page = visit(START)
    loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert not [url for url in loaded if "/search/" in url]
    page.keyboard.press("/")
    page.keyboard.type("singular matri")
    page.wait_for_selector(".search[aria-busy=false]")
    page.keyboard.press("ArrowDown")
    assert page.locator(f"{RESULTS}:focus").count() == 1
    page.keyboard.press("Escape")
    assert not page.is_visible(".search-panel")
    page.keyboard.type("x\n")
    page.wait_for_url(f"{address}measures/mahalanobis/#singular")
    assert 0 < page.locator("#singular").bounding_box()["y"] < 200


def test_it_fits_a_phone_and_is_accessible(visit):
    page = visit(f"zh/{START}", 375, "dark", has_touch=True, reduced_motion="reduce")
    page.tap(BOX)
    search(page, "协方差矩阵 formula")
    panel = page.locator(".search-panel")
    assert panel.evaluate("(box) => [box.offsetWidth, box.scrollWidth <= 375]") == [375, True]
    page.tap(".search button")
    assert not panel.is_visible()
    page.tap(BOX)
    assert faults(page, ".search") == []


def test_a_missing_index_is_reported(visit):
    page = visit(START)
    page.route("**/contents.json", lambda route: route.abort())
    assert "did not load" in search(page, "cosine")
    page.unroute("**/contents.json")
    assert search(page, "jaccard") == "Best matches:"


def test_an_edit_reaches_the_index_under_mkdocs_serve(tiny, browser):
    tiny.page("An axolotl.")
    with Server(tiny.root, tiny.ENV) as server, harness.loopback_only(browser) as context:
        server.wait_for("axolotl")
        tiny.page("## Pets {#pets}\n\nA capybara.")
        server.wait_for("capybara")
        page, root = context.new_page(), f"http://{server.host}/"
        page.goto(root)
        assert answers(page, root, ["capybara", "axolotl"]) == {
            "capybara": ["#pets"],
            "axolotl": [],
        }
