@cython.locals(cost=int)
cdef int split_cost(u64 split) noexcept nogil

@cython.final
cdef class Splits:
    cdef u64[::1] known
    cdef int shift

    cdef u64 of(self, u64 hand) noexcept nogil
    cdef u64 work_out(self, u64 hand) noexcept nogil
