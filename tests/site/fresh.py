"""Run each script of a folder as a fresh Python would, and save its output beside it.

Starting Python and importing SciPy take far longer than an example does. So scripts share a
process for as long as they import the same modules, and are forked from it. None sees a module
that it does not import, or anything that another script did.
"""

import ast
import gc
import os
import subprocess
import sys
import traceback
from functools import cache
from importlib import import_module
from itertools import accumulate, groupby
from pathlib import Path

SHARED = ["numpy", "simdocs", "sklearn", "scipy", "pandas", "ot", "jieba"]


@cache
def modules(script):
    """Those worth sharing, each package before its parts."""
    found = set()
    for node in ast.parse(script.read_bytes()).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in [node.module] if hasattr(node, "module") else [n.name for n in node.names]:
                found.update(accumulate(name.split("."), "{}.{}".format))
            if getattr(node, "module", "") == "scipy":  # whose names are modules too
                found.update(f"scipy.{n.name}" for n in node.names)
    if found & set(SHARED[:-1]):  # these all import numpy, which loads its parts on first use
        found |= {"numpy", "numpy.ma", "numpy.random"}
    return [name for first in SHARED for name in sorted(found) if name.split(".")[0] == first]


def forked(action, *arguments):
    if not (child := os.fork()):
        try:
            action(*arguments)
        except BaseException:
            traceback.print_exc()
        sys.stdout.flush()
        os._exit(0)
    os.waitpid(child, 0)


def run(script):
    with script.with_suffix(".out").open("wb") as output:
        if not hasattr(os, "fork"):
            return subprocess.run([sys.executable, script], stdout=output, stderr=output)
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    return exec(compile(script.read_bytes(), script, "exec"), {"__name__": "__main__"})


def share(scripts, depth=0, module=None):
    if module:
        import_module(module)
    gc.freeze()  # or each child's collector would copy all the memory that it shares
    for following, group in groupby(scripts, lambda script: modules(script)[depth : depth + 1]):
        if following:
            forked(share, list(group), depth + 1, *following)
        else:
            for script in group:
                forked(run, script)


if __name__ == "__main__":
    everything = sorted(Path().glob("*.py"), key=modules)
    share(everything) if hasattr(os, "fork") else list(map(run, everything))
