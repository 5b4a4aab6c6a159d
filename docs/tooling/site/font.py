"""Hook: publish the parts of our fonts that pages use. STIX Two Math makes brackets stretch."""

import io
import re
from functools import cache
from importlib.metadata import distribution
from itertools import chain
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import USE_MY_METRICS
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

MATH = ("ziamath", "fonts/STIXTwoMath-Regular.ttf")
TEXT = {
    "serif": ("font_source_serif_pro", "files/SourceSerifPro-Regular.ttf"),
    "serif-italic": ("font_source_serif_pro", "files/SourceSerifPro-It.ttf"),
    "serif-bold": ("font_source_serif_pro", "files/SourceSerifPro-Semibold.ttf"),
    "sans": ("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    "sans-bold": ("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
}
LATIN = frozenset(chain(range(0x20, 0x7F), range(0xA0, 0x100), map(ord, "–—‘’“”…−←→√≈≠≤≥π")))
# Browsers draw these without their being in the page: italic Latin and Greek, and the radical.
IMPLIED = frozenset(chain(range(0x1D434, 0x1D468), range(0x1D6FC, 0x1D71C), map(ord, "ℎ√")))
FEATURES = ["kern", "liga", "ssty", "dtls", "flac"]
KERNED = re.compile("SerifPro-(Regular|Semibold)")  # kerning is most of the time that a font takes
NOTICES = [0, 13, 14]  # the copyright and the licence, which reserves the names for whole fonts

used: set[int] = set()


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> None:
    used.update(map(ord, "".join(re.findall(r"<math\b.*?</math>", html, re.DOTALL))))


@cache
def subset(package: str, path: str, characters: frozenset[int]) -> bytes:
    source = distribution(package).locate_file(f"{package}/{path}")
    font, file = TTFont(str(source), recalcTimestamp=False, lazy=True), io.BytesIO()
    options = Options(hinting=False, layout_features=FEATURES)
    options.no_subset_tables += ["name"]
    font["name"].names = [name for name in font["name"].names if name.nameID in NOTICES]
    if not KERNED.search(path):
        options.drop_tables += ["GPOS"]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    # Source Serif marks % as only as wide as its slash, and some renderers believe it.
    for name in font.getGlyphOrder() if package != MATH[0] else []:
        for part in getattr(font["glyf"][name], "components", []):
            part.flags &= ~USE_MY_METRICS
    font.flavor = "woff2"
    font.save(file)
    return file.getvalue()


def on_post_build(config: MkDocsConfig) -> None:
    fonts = {name: subset(*source, LATIN) for name, source in TEXT.items()}
    for name, font in (fonts | {"math": subset(*MATH, IMPLIED | used)}).items():
        write_file(font, str(Path(config.site_dir, f"assets/{name}.woff2")))
