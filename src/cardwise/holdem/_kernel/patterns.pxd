cimport cython
from libc.stdint cimport uint8_t, uint64_t

cdef int HIGH_CARD, PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT
cdef int FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH

cdef list rank_sets(int first, int stop, int size)

@cython.locals(one=uint64_t, rank=int)
cdef void _collect(list found, uint64_t counts, int first, int stop, int left)

@cython.locals(heights=int, groups=int, largest=uint8_t, size=uint8_t, height=int, kind=int, _=int)
cdef int pattern_of(uint64_t counts, bint suited) noexcept
