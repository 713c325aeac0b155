@cython.final
cdef class Fewest:
    cdef Plays plays
    cdef u64[::1] known
    cdef int shift

    cpdef int of(self, u64 hand) except -1 nogil
    cdef int work_out(self, u64 hand) except -1 nogil
