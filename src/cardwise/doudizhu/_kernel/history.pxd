cdef int history_slot(int role, int table, u64 cards) noexcept nogil

@cython.final
cdef class History:
    cdef short[::1] records

    cdef int record(self, int role, int table, u64 cards) noexcept nogil
    cdef void learn(self, int role, int table, u64 cards, bint won) noexcept nogil
