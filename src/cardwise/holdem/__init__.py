"""Texas hold'em: classify hands, settle showdowns, and work out equity.

>>> holdem.classify("Kh Kd Ks 4c 4d").description
'full house, kings over fours'
"""

from cardwise.holdem._batch import indexes, strengths
from cardwise.holdem._cards import parse, sort_key
from cardwise.holdem._classify import beats, best_five, classify, showdown
from cardwise.holdem._combo import Combo, Kind
from cardwise.holdem._equity import equity
from cardwise.holdem._ranges import Range
from cardwise.holdem._results import Equity, Showdown

__all__ = [
    "Combo",
    "Equity",
    "Kind",
    "Range",
    "Showdown",
    "beats",
    "best_five",
    "classify",
    "equity",
    "indexes",
    "parse",
    "showdown",
    "sort_key",
    "strengths",
]
