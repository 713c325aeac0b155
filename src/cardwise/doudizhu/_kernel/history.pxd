@cython.locals(rate=int, work=int)
cdef int lesson(int lead, u64 nodes) noexcept nogil

@cython.final
cdef class History:
    cdef short[::1] records
    cdef u64 by_table, by_own_tops, by_foes_tops, by_foes_sets, by_rest
    cdef Gap gap

    cdef void look(self, u64 mine, u64 after, u64 before, int role, int table, int passes) noexcept nogil
    cdef int record(self, u64 cards) noexcept nogil
    @cython.locals(goal=int)
    cdef void learn(self, u64 cards, bint won, int step) noexcept nogil
    cdef void nudge(self, Py_ssize_t slot, int goal, int step) noexcept nogil
    cdef Py_ssize_t slot(self, u64 setting, u64 move) noexcept nogil
