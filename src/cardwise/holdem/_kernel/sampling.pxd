cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from cardwise.holdem._kernel.evaluator cimport CARD_BIT, CARD_KEY, key_of, prepare, strength
from cardwise.holdem._kernel.masks cimport card_count, lowest_card

cdef uint64_t _GAMMA, _MIX_1, _MIX_2, _WORD

@cython.final
cdef class Sampler:
    cdef int players, first_ranged, first_random, draws, deck_size, left
    cdef uint64_t state, board, board_key, used, drawn
    cdef int seats[9]
    cdef uint64_t keys[9]
    cdef uint64_t holes[9]
    cdef int cards[18]
    cdef uint32_t deck[52]
    cdef int starts[10]
    cdef uint8_t[::1] pairs
    cdef uint64_t blocked[9]
    cdef uint64_t with_card[52]
    cdef uint64_t[::1] with_pair
    cdef double[::1] weights, squares

    @cython.locals(card=int, pairs=bytearray, player=int, lane=uint64_t, hole=uint64_t,
                   low=int, high=int)
    cdef void _store(self, list ranges, uint64_t gone)

    @cython.locals(dealt=int, _=int, weight=double, winners=int)
    cpdef int run(self, int tries) except -1

    @cython.locals(winners=int)
    cpdef tuple totals(self)

    @cython.locals(bits=uint64_t)
    cdef inline uint64_t _fraction(self) noexcept nogil

    @cython.locals(weight=double, player=int, choices=int)
    cdef double _deal_ranges(self) noexcept nogil

    @cython.locals(choices=int, earlier=int)
    cdef int _choices(self, int player) noexcept nogil

    @cython.locals(blocked=uint64_t, index=int, row=int)
    cdef void _block(self, int player, int low, int high) noexcept nogil

    @cython.locals(first=int, size=int, index=int, low=int, high=int)
    cdef void _take_hand(self, int player) noexcept nogil

    @cython.locals(left=uint64_t, key=uint64_t, drawn=uint64_t, fraction=uint64_t, _=int,
                   place=uint64_t, card=uint64_t)
    cdef inline uint64_t _draw(self, int count) noexcept nogil

    @cython.locals(player=int, key=uint64_t, board=uint64_t, best=int, winners=int, value=int)
    cdef int _show_down(self) noexcept nogil
