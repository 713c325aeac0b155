cimport cython
from libc.stdint cimport uint8_t, uint64_t

from cardwise.holdem._kernel.evaluator cimport CARD_KEY, key_of, prepare, strength
from cardwise.holdem._kernel.masks cimport card_count, lowest_card

cdef uint64_t _GAMMA, _MIX_1, _MIX_2, _WORD

@cython.final
cdef class Sampler:
    cdef int players, ranged, draws
    cdef uint64_t state, board, board_key, gone, used
    cdef int seats[9]
    cdef int starts[10]
    cdef int cards[18]
    cdef uint8_t[::1] pairs
    cdef uint64_t[::1] partners
    cdef double[::1] weights, squares

    @cython.locals(one=uint64_t, pairs=bytearray, player=int, hole=uint64_t, low=int, high=int)
    cdef void _store(self, list ranges)

    @cython.locals(dealt=int, _=int, weight=double, winners=int)
    cpdef int run(self, int tries) except -1

    @cython.locals(winners=int)
    cpdef tuple totals(self)

    @cython.locals(bits=uint64_t)
    cdef inline int _below(self, int bound) noexcept nogil

    @cython.locals(one=uint64_t, card=int)
    cdef inline int _draw(self) noexcept nogil

    @cython.locals(weight=double, player=int, choices=int, index=int)
    cdef double _deal_holes(self) noexcept nogil

    @cython.locals(one=uint64_t, choices=int, first=int, seen=uint64_t, index=int, card=int)
    cdef int _choices(self, int player) noexcept nogil

    @cython.locals(one=uint64_t, first=int, index=int, low=int, high=int, hole=uint64_t)
    cdef void _take_hand(self, int player) noexcept nogil

    @cython.locals(one=uint64_t, key=uint64_t, before=uint64_t, _=int, board=uint64_t, best=int,
                   winners=int, player=int, low=int, high=int, value=int)
    cdef int _show_down(self) noexcept nogil
