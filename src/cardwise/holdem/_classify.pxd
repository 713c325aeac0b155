cimport cython
from libc.stdint cimport uint64_t

from cardwise.cards._kernel.gather cimport pack
from cardwise.cards._kernel.packed cimport Packed, freeze, from_mask, plus
from cardwise.holdem._kernel.evaluator cimport best_mask, mask_strength
from cardwise.holdem._kernel.masks cimport card_count, lowest_card

cdef list _combos
cdef Packed _no_cards

@cython.locals(held=Packed, shared=Packed, strength=int)
cpdef classify(cards, board=*)

@cython.locals(held=Packed, shared=Packed, mask=uint64_t, strength=int)
cpdef best_five(cards, board=*)

@cython.locals(hands=list, shared=Packed, held=Packed, combos=list, winners=list, best=int,
               seat=int, strength=int)
cpdef showdown(players, board=*)

@cython.locals(mask=uint64_t, size=Py_ssize_t, held=Packed)
cdef void _check_deal(list hands, Packed shared)

@cython.locals(rows=bytearray, count=Py_ssize_t, width=Py_ssize_t, held=Packed, mask=uint64_t)
cpdef tuple index_rows(hands)

cdef _combo(int strength)
cdef bint _are_distinct(uint64_t mask, Py_ssize_t size) noexcept
cdef _refusal(Packed held, Packed shared)
