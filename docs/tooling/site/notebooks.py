"""Hook: mkdocs-jupyter runs the notebooks, and they become ordinary pages.

Of its HTML only the cells' outputs are kept. The prose goes through the site's own Markdown,
which typesets the formulas, checks the links and feeds the search and the table of contents.
"""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from docs.tooling.markdown.examples import INSTALL, highlight, inert
from docs.tooling.pages import topic
from docs.tooling.reuse import fingerprint

PAGE_LINK = re.compile(r"\[([^][]+)\]\([\w./-]+\.(?:md|ipynb)(?:#[\w-]+)?\)")
# Two cells that the page does not show.
FIRST = """from docs.tooling import claims as _claims, rules as _rules
_check_afterwards = _rules.check({code!r}, "The notebook")
"""
LAST = """from types import SimpleNamespace as _Variables
_check_afterwards()
_ = _claims.check(_claims.claims_file({page!r}), lambda _: _Variables(**globals()))
# {claims}: another run is due when the claims change
"""


def outputs(file: File, config: MkDocsConfig) -> list[str]:
    """Only the code is sent to run: no stored output, and no tag that would skip or excuse it."""
    from docs.tooling.site.execute import execute  # Jupyter is slow to import

    cells = json.loads(file.content_string)["cells"]
    codes = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    claims = fingerprint(f"docs/claims/{topic(file.src_uri)}.py")
    first, last = FIRST.format(code="\n".join(codes)), LAST.format(page=file.src_uri, claims=claims)
    plugin = config.plugins["mkdocs-jupyter"].config
    options = {name: plugin[name] for name in ("execute", "allow_errors")}
    return execute([first, *codes, last], options)[1:-1]


def is_notebook(file: File) -> bool:
    return file.src_uri.endswith(".ipynb")


@event_priority(-50)
def on_pre_page(page: Page, **_: Any) -> None:
    vars(page).pop("render", None)  # the plugin's own would add Jupyter's styles and scripts


def on_page_read_source(page: Page, config: MkDocsConfig) -> str | None:
    if not is_notebook(page.file):
        return None
    shown = iter(outputs(page.file, config))
    notebook = json.loads(page.file.content_string)
    parts = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            install = INSTALL if re.search("(?m)^(from|import) simdocs", source) else ""
            html = f'<div class="cell">{highlight(source)}{next(shown)}</div>{install}'
            source = inert(html)
        parts.append(source)
    name = escape(Path(page.file.src_uri).name)
    parts.insert(1, f'<p><a class="md-button" href="{name}" download>Download {name}</a></p>')
    head = {key: notebook["metadata"].get(key, []) for key in ("tags", "libraries", "verbatim")}
    return f"---\n{json.dumps(head)}\n---\n\n" + "\n\n".join(parts)


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> None:
    """Publish the download, without its links to pages, which lead nowhere outside the site."""
    if is_notebook(page.file):
        notebook = PAGE_LINK.sub(r"\1", page.file.content_string)
        target = Path(page.file.abs_dest_path).with_name(Path(page.file.src_uri).name)
        write_file(notebook.encode(), str(target))
