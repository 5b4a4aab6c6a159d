"""Results kept in memory for both languages and between rebuilds, until their code changes."""

import hashlib
import importlib
import sys
from collections.abc import Callable
from functools import wraps
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any, TypeVar, cast

from docs.tooling import ROOT

CODE = ("simdocs", "docs/figures", "docs/lab", "benchmarks")
PACKAGES = tuple(f"{folder.replace('/', '.')}." for folder in CODE)

Function = TypeVar("Function", bound=Callable[..., Any])
objects: dict[str, Any] = {}  # an example's variables, a figure: these stay in their process
texts: dict[str, Any] = {}  # what is finished can also come from another process
_seen = ""


def key(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def fingerprint(*places: str) -> str:
    """A hash of the names and contents of these files, and of the files in these folders."""
    paths = [
        path for place in places for path in [ROOT / place, *sorted(ROOT.glob(f"{place}/**/*"))]
    ]
    files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
    return key([(path, hashlib.sha256(path.read_bytes()).digest()) for path in files])


def reused(results: dict[str, Any]) -> Callable[[Function], Function]:
    """Keep a function's results there, by its arguments, until a file in `CODE` changes."""

    def decorate(function: Function) -> Function:
        @wraps(function)
        def remembering(*arguments: object) -> Any:
            if (call := key(function.__module__, function.__qualname__, arguments)) not in results:
                results[call] = function(*arguments)
            return results[call]

        return cast(Function, remembering)

    return decorate


def refresh() -> None:
    """If the code has changed, forget its results and its imported modules."""
    global _seen
    before, _seen = _seen, fingerprint(*CODE)
    if before == _seen:
        return
    objects.clear()
    texts.clear()
    for name in [name for name in sys.modules if before and f"{name}.".startswith(PACKAGES)]:
        del sys.modules[name]
    # Bytecode is keyed on size and whole seconds, so it can outlive a quick edit.
    for folder in CODE:
        for source in (ROOT / folder).rglob("*.py"):
            Path(cache_from_source(str(source))).unlink(missing_ok=True)
    importlib.invalidate_caches()
