@cython.final
cdef class Search:
    cdef Plays plays
    cdef int seats, landlord, shape
    cdef u64[::1] hands, table
    cdef readonly u64 nodes
    cdef u64 next_poll, cards
    cdef object poll

    cpdef tuple decide(self, tuple hands, int turn, int table, int passes, object poll)
    cdef int wins(self, int turn, int table, int passes) except -1 nogil
    cdef int expand(self, int turn, int table, int passes) except -1 nogil
    cdef int cost(self, u64 hand, int i) noexcept nogil
    cdef int wins_with(self, int turn, int table, int passes, u64 cards, int shape) except -1 nogil
