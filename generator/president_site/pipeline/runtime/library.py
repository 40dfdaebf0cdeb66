"""Stubs that a site serves beside the part of the standard library that stdlib.txt lists."""

STUBS = {
    # `html` imports these 38 KB for `unescape`, and the browser only escapes.
    "html/entities.py": "html5 = None",
    # Pyodide imports asyncio at start, with `ssl`, `logging` and more, but only `await` needs it.
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    # No package is ever installed. These are what `finalizeBootstrap` and the package index read.
    "pyodide/_package_loader.py": """
import collections, site
SITE_PACKAGES, DSO_DIR = map(collections.UserString, (site.getsitepackages()[0], "/usr/lib"))
def init_loaded_packages(): pass
""",
    # The real module only writes signatures for `help()`.
    "_pyodide/docstring.py": "def get_cmeth_docstring(func): return ''",
    # `traceback` imports it for a terminal's colours, and its dataclasses are slow to make.
    "_colorize.py": """
class Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def get_theme(**_): return Plain()
def can_colorize(**_): return False
""",
    # Python starts faster with garbage collection off. The worker turns it back on.
    "sitecustomize.py": "import gc; gc.disable()",
}
"""Tiny replacements for modules that are large or slow to load, and that the engine never uses."""
