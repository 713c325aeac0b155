"""Sphinx settings."""

import re
from importlib.metadata import version as installed_version

project = "cardwise"
copyright = "2027, the cardwise developers"
release = installed_version("cardwise")
extensions = ["sphinx.ext.autodoc", "sphinx.ext.napoleon", "myst_parser", "sphinx_click"]
exclude_patterns = ["_build"]
html_theme = "furo"
html_title = "cardwise"
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
default_role = "literal"
smartquotes = False  # it would turn an option's two hyphens into a dash
python_maximum_signature_line_length = 100
python_use_unqualified_type_names = True

# The manual builds offline, so names from Python and other libraries are not links.
_OUTSIDE = "abc|collections|concurrent|enum|graphviz|gymnasium|np|npt|numpy|os|pathlib|pettingzoo"
nitpick_ignore_regex = [
    ("py:.*", rf"({_OUTSIDE}|random|typing)\..*"),
    ("py:.*", r"Exception|KeyboardInterrupt|OSError|TimeoutError|TypeError|ValueError"),
]


def name_the_aliases(app, what, name, obj, options, signature, returned):
    """Autodoc spells CardsLike out, which buries the rest of a signature."""
    spelt = r"str \| \S*Card \| \S*Rank \| \S*Combo \| \S*Iterable\[[^\]]*\]"
    return signature and re.sub(spelt, "~cardwise.CardsLike", signature), returned


def show_examples_as_code(app, context, lines):
    """sphinx-click makes a command's examples a block of prose lines."""
    text = re.sub(r"(?m)^\| +cardwise ", "    $ cardwise ", "\n".join(lines))
    lines[:] = text.replace("\n\n    $", "\n\n.. code-block:: console\n\n    $").split("\n")


def setup(app):
    app.connect("autodoc-process-signature", name_the_aliases)
    app.connect("sphinx-click-process-description", show_examples_as_code)
