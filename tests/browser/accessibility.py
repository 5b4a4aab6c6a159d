"""Fit and accessibility, in two views of a page that is loaded once."""

from axe_playwright_python.sync_playwright import Axe

SCRIPT = Axe().axe_script

# Axe's time grows with the number of elements. A picture is one image to a screen reader, and one
# token of code in each colour is as good as all, so the others become plain text.
PREPARE = """async () => {
  document.querySelectorAll("article details").forEach((fold) => (fold.open = true));
  document.querySelectorAll(".panels svg, .cell svg").forEach((svg) => svg.replaceChildren());
  const seen = new Set();
  for (const code of document.querySelectorAll(".highlight code")) {
    const classes = [...code.querySelectorAll("span")].map((span) => span.className);
    if (classes.every((name) => seen.has(name))) code.textContent += "";
    classes.forEach((name) => seen.add(name));
  }
  await document.fonts.ready;
}"""

# Contrast is the dearest rule. It is checked on one element for each look (its colours, size and
# weight) that has not passed before.
CHECK = """async ([part, everyRule, passed]) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const looks = new Map(), scrolling = [];
  const walk = (element, behind) => {
    const s = getComputedStyle(element);
    if (s.display === "none") return;
    if (s.backgroundColor !== "rgba(0, 0, 0, 0)" || s.opacity < 1) {
      behind += s.backgroundColor + s.opacity;
    }
    const around = element.matches("a") && element.parentElement;
    const inText = around && around.textContent.length > 2 * element.textContent.length;
    const link = around && [around.tagName, inText, s.textDecorationLine];
    const look = [behind, s.color, s.fontSize, s.fontWeight, link].join();
    const words = [...element.childNodes].some((node) => node.data?.trim().length > 1);
    const isNew = !looks.has(look) && !passed.includes(look);
    if (words && isNew && element instanceof HTMLElement) looks.set(look, element);
    const hidden = element.scrollWidth - element.clientWidth;
    const below = element.scrollHeight - element.clientHeight;
    if (/auto|scroll/.test(s.overflow) && hidden + below > 0) scrolling.push(element);
    for (const child of element.children) walk(child, behind);
  };
  document.querySelectorAll(part).forEach((element) => walk(element, ""));

  const run = (include, runOnly) => {
    const options = { runOnly, selectors: false, preload: false, elementRef: true };
    if (!runOnly.includes("color-contrast")) options.resultTypes = ["violations"];
    return include.length ? axe.run({ include }, options) : { violations: [], passes: [] };
  };
  const colours = ["color-contrast", "link-in-text-block"], scroll = "scrollable-region-focusable";
  const others = axe._audit.rules
    .filter((rule) => rule.enabled && /serious|critical/.test(rule.impact))
    .filter((rule) => !/experimental|deprecated/.test(rule.tags) && !colours.includes(rule.id));
  const painted = await run([...looks.values()], colours);
  const rest = await (everyRule ? run([part], others.map((r) => r.id)) : run(scrolling, [scroll]));
  const good = new Set(painted.passes.flatMap(({ nodes }) => nodes.map((node) => node.element)));
  const bad = [...painted.violations, ...rest.violations];
  return [
    bad.map((each) => [each.id, each.nodes[0].html.slice(0, 200)]),
    bad.length ? [] : [...looks.keys()].filter((look) => good.has(looks.get(look))),
  ];
}"""


def faults(page, part="article", passed=None):
    """On a phone in the dark theme, as `page` was opened, then on a laptop in the light one.

    The list `passed` collects the looks whose contrast is good, for the next page.
    """
    page.evaluate(SCRIPT)
    page.evaluate(PREPARE)
    found, passed = [], [] if passed is None else passed
    for width in (375, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        bad, good = page.evaluate(CHECK, [part, width == 375, passed])
        found += bad
        passed += good
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(["overflow", width])
        page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    return found
