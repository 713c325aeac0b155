"""What the rest of the package uses. Compiled, this module holds all of its siblings."""

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.catalog import Catalog
    from cardwise.doudizhu._kernel.depth import Depths
    from cardwise.doudizhu._kernel.fewest import Fewest
    from cardwise.doudizhu._kernel.search import Search
    from cardwise.doudizhu._kernel.shapes import body_of, kind_of, outranks
    from cardwise.doudizhu._kernel.team import Team

__all__ = ["Catalog", "Depths", "Fewest", "Search", "Team", "body_of", "kind_of", "outranks"]
