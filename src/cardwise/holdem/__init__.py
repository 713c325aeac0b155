"""Texas hold'em: classify hands, settle showdowns, and work out equity.

>>> holdem.classify("Kh Kd Ks 4c 4d").description
'full house, kings over fours'
"""

from cardwise.holdem._cards import parse, sort_key
from cardwise.holdem._classify import beats, best_five, classify
from cardwise.holdem._combo import Combo, Kind
from cardwise.holdem._showdown import Showdown, showdown

__all__ = [
    "Combo",
    "Kind",
    "Showdown",
    "beats",
    "best_five",
    "classify",
    "parse",
    "showdown",
    "sort_key",
]
