cimport cython
from libc.stdint cimport uint64_t

cdef uint64_t ONE_SUIT, _EVERY_8TH, _EVERY_16TH, _EVERY_32ND, _LOW_NIBBLES, _BYTE_ONES

@cython.locals(twos=uint64_t)
cdef uint64_t rank_counts(uint64_t mask) noexcept nogil

@cython.locals(counts=uint64_t)
cdef int card_count(uint64_t mask) noexcept nogil

cdef int lowest_card(uint64_t mask) noexcept nogil

@cython.locals(bits=uint64_t)
cdef int suit_ranks(uint64_t mask, int suit) noexcept nogil

@cython.locals(differ=uint64_t)
cdef uint64_t swap_suits(uint64_t mask, int first, int second) noexcept nogil
