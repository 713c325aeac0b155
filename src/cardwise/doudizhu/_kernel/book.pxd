@cython.final
cdef class Book:
    cdef Plays plays
    cdef u64[::1] pages
    cdef int shift, start, end
    cdef Gap gap

    cdef int open(self, u64 hand, int table, u64 setting) except -1 nogil
    cdef void clear(self) noexcept nogil
