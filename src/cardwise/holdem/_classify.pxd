cimport cython

from cardwise.cards._kernel.gather cimport pack
from cardwise.cards._kernel.packed cimport Packed, freeze, from_mask, plus
from cardwise.holdem._kernel.evaluator cimport best_mask, mask_strength

cdef list _combos

@cython.locals(held=Packed, strength=int)
cpdef classify(cards, board=*)

@cython.locals(held=Packed, strength=int)
cpdef best_five(cards, board=*)

cdef Packed _together(cards, board)
cdef _refusal(Packed cards)
