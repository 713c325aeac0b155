cimport cython
from libc.stdint cimport uint8_t, uint64_t

cdef list rank_sets(int first, int stop, int size)

@cython.locals(one=uint64_t, rank=int)
cdef void _collect(list found, uint64_t counts, int first, int stop, int left)

@cython.locals(heights=int, groups=int, largest=uint8_t, size=uint8_t, height=int, kind=int, _=int)
cdef int pattern_of(uint64_t counts, bint suited) except -1
