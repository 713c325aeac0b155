"""Sphinx settings."""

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
python_use_unqualified_type_names = True

# The manual builds offline, so names from Python and other libraries are not links.
_OUTSIDE = "abc|collections|concurrent|enum|graphviz|gymnasium|np|npt|numpy|os|pathlib|pettingzoo"
nitpick_ignore_regex = [
    ("py:.*", rf"({_OUTSIDE}|random|typing)\..*"),
    ("py:.*", r"Exception|KeyboardInterrupt|OSError|TimeoutError|TypeError|ValueError"),
]
