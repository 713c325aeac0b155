cimport cython
from libc.stdint cimport uint64_t

from cardwise.cards._kernel.gather cimport pack
from cardwise.cards._kernel.packed cimport Packed, freeze, from_mask, plus
from cardwise.holdem._kernel.evaluator cimport best_mask, mask_strength
from cardwise.holdem._kernel.masks cimport card_count, lowest_card

cdef list _combos

@cython.locals(held=Packed, strength=int)
cpdef classify(cards, board=*)

@cython.locals(held=Packed, strength=int)
cpdef best_five(cards, board=*)

@cython.locals(rows=bytearray, count=Py_ssize_t, width=Py_ssize_t, held=Packed, mask=uint64_t)
cpdef tuple index_rows(hands)

cdef Packed _together(cards, board)
cdef _refusal(Packed cards)
