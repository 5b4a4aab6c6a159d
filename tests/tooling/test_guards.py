"""Each fault, made in a tiny site, fails even a quiet build and names the page and the cause."""

import pytest
from mkdocs.exceptions import Abort
from pymdownx.snippets import SnippetMissingError

from docs.tooling import workers
from docs.tooling.reuse import reused
from tests.project import fence


def figure(name, options="    alt: A picture.\n"):
    return f"/// figure | {name}\n{options}\nA caption.\n///\n"


STANDALONE = 'python exec="on" class="standalone"'
FAULTS = {
    "exception": (fence("print(1 / 0)"), "ZeroDivisionError"),
    "syntax": (fence("print(1"), "SyntaxError"),
    "exit": (fence("import sys\nprint(1)\nsys.exit(0)"), "SystemExit"),
    "numpy warning": (fence("import numpy as np\nprint(np.float64(0) / 0)"), "RuntimeWarning"),
    "deprecation": (
        fence("import warnings\nwarnings.warn('old', DeprecationWarning)\nprint(1)"),
        "DeprecationWarning",
    ),
    "stderr": (fence("import sys\nprint(1)\nprint('oh', file=sys.stderr)"), "wrote to stderr"),
    "no output": (fence("x = 1"), "prints nothing"),
    "earlier names": (fence("x = 1\nprint(x)") + fence("print(x)"), "NameError"),
    "mistyped option": (fence("print(1)", 'python exce="on"'), "exce"),
    "mistyped value": (fence("print(1)", 'python exec="onn"'), "onn"),
    "unquoted option": (fence("print(1)", "python exec=on"), "run"),
    "session": (fence("print(1)", 'python exec="on" session="a"'), "session"),
    "mistyped language": (fence("print(1)", 'pyhton exec="on"'), "pyhton"),
    "plain python": (fence("print(1)", "python"), "would not run"),
    "plain py": (fence("print(1)", "py"), "would not run"),
    "console": (fence(">>> 1", "pycon"), "would not run"),
    "braces": (fence("print(1)", "{.python}"), "would not run"),
    "unclosed fence": ('```python exec="on"\nprint(1)', "did not run"),
    "missing include": (fence('--8<-- "nowhere.py"'), "nowhere.py"),
    "bad TeX": (r"$\frak1{ \nosuchcommand}$", "Bad TeX"),
    "TeX printed as text": (r"$\begin{aligned} a \\[4pt] b \end{aligned}$", "Bad TeX"),
    "unclosed TeX": (r"So $\sqrt{2} is irrational.", "Bad TeX"),
    "link": ("[a](nowhere.md)", "nowhere.md"),
    "anchor": ("[a](#nowhere)", "#nowhere"),
    "raw link": ('<a href="nowhere/">a</a>', "nowhere/"),
    "link from the host's root": ("[a](/index.html)", "/index.html"),
    "unknown quote": (fence("print(1)") + "{{ nowhere }}", "NameError"),
    "quote without example": ("{{ x }}", "no example"),
    "quote without spaces": (fence("x = 1\nprint(x)") + "{{x}}", "needs a space"),
    "unknown figure": (figure("euclidean.nowhere"), "nowhere"),
    "figure without alt": (figure("euclidean.straight_line", ""), "`alt`"),
    "mistyped block option": (figure("euclidean.straight_line", "    atl: A.\n"), "wrong name"),
    "unknown name": ("`_cosines` is gone.", "`_cosines`"),
    "unseeded": (fence("import random\nprint(random.random())"), "without a seed"),
    "copy that needs simdocs": (fence("import simdocs\nprint(1)", STANDALONE), "numpy at most"),
    "copy without a function": (fence("print(1)", STANDALONE), "defines no function"),
    "unchecked copy": (fence("def f(a):\n    return a\nprint(1)", STANDALONE), "not checked"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_fails_a_quiet_build(built, caplog, fault):
    text, cause = FAULTS[fault]
    with pytest.raises((Abort, SnippetMissingError)):
        built(text)
    assert "en/index.md" in caplog.text
    assert cause in caplog.text


def test_a_page_missing_from_the_navigation_fails_a_quiet_build(tiny):
    tiny.write("mkdocs.yml", "INHERIT: whole.yml\nnav: [en/index.md]\n")
    tiny.write("docs/pages/en/orphan.md", "# Orphan\n")
    build = tiny.build("-q")
    assert build.returncode != 0
    assert "orphan.md" in build.stderr


def test_pages_that_workers_prepare_come_out_whole_and_their_faults_are_reported(tiny):
    for n in range(workers.FEWEST):
        tiny.write(f"docs/pages/en/p{n}.md", f"# Page {n}\n\n" + fence(f"print(84 // {n + 1})"))
    assert tiny.build("-q").returncode == 0
    assert "<samp>42</samp>" in tiny.read("p1/index.html")
    assert "<title>Page 1 " in tiny.read("p1/index.html")
    tiny.write("docs/pages/en/p1.md", fence("print(1 / 0)"))
    build = tiny.build("-q")
    assert build.returncode != 0
    assert "en/p1.md" in build.stderr and "ZeroDivisionError" in build.stderr


def test_an_untranslated_label_fails(built, caplog):
    with pytest.raises(Abort):
        built("", **{"zh/index.md": "# 小\n\n" + figure("euclidean.straight_line")})
    assert "zh/index.md" in caplog.text
    assert "needs an entry under `labels`" in caplog.text


def test_output_is_what_a_fresh_python_prints_and_stays_text(built):
    page = built(
        fence(
            "import pprint, sys\nimport numpy as np\n"
            "np.set_printoptions(precision=1)\nnp.seterr(all='raise')\n"
            "print(1, 2, sep='-')\npprint.pprint([3])\nsys.stdout.write('4\\n')\n"
            "word = '<b>*x*</b> $y$ {{ z }}'\ngap = -1 / 3\n"
            "if __name__ == '__main__':\n    print(word)"
        )
        + "It says `{{ word }}`, and {{ gap:.2f }}, and $x = {{ gap:.1f }}$.\n\n"
        + fence("import numpy as np\nprint(np.array([0.125]), np.geterr()['under'])")
    )
    text = "&lt;b&gt;*x*&lt;/b&gt; $y$ {{ z }}"
    assert f"<samp>1-2\n[3]\n4\n{text}</samp>" in str(page)
    assert f"It says <code>{text}</code>, and −0.33" in str(page)
    assert "<mn>0.3</mn>" in str(page)
    assert "<samp>[0.125] ignore</samp>" in str(page)


def test_only_examples_that_need_just_numpy_and_simdocs_are_runnable(built):
    page = built(
        fence("import math, numpy, simdocs\nprint(1)")
        + fence("from scipy import stats\nprint(2)")
        + fence("import simdocs\nprint(simdocs.wasserstein([[0, 1], [2, 3]], [[1, 1], [0, 5]]))")
    )
    runnable = [example.has_attr("data-runnable") for example in page.select(".example")]
    assert runnable == [True, False, False]


def test_formulas_keep_their_ampersands_and_brackets(built):
    page = built("$$\n\\begin{pmatrix} a & b \\end{pmatrix} < c\n$$")
    assert page.math.get_text() == "(ab)<c"


def test_a_result_is_found_by_a_process_that_imported_its_function_for_itself():
    results, calls = {}, []
    copies = [reused(results)(lambda x: calls.append(x)) for _ in range(2)]
    for function in copies:
        function(1)
    assert calls == [1]
