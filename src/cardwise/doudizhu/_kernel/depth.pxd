cdef class Depths(Search):
    cdef Search plain
    cdef Fewest fewest
    cdef bint attacks
    cdef int most

    @cython.locals(mine=u64, after=u64, before=u64)
    cpdef bint within(
        self, tuple hands, int role, int table, int passes, bint attacks, int most, object poll
    ) except -1
    @cython.locals(spent=bint)
    cdef int wins(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    cdef bint is_too_long(self, u64 hand) except -1 nogil
    cdef void build_key(self, u64 mine, u64 after, u64 before, int role, int table, int bar) noexcept nogil
    cdef int hand_over(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
