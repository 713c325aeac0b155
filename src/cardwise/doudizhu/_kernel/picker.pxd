@cython.final
cdef class Picker:
    cdef Plays plays
    cdef Ordering ordering

    cdef int list_moves(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes
    ) except -1 nogil
    @cython.locals(needless=bint)
    cdef bint prune(
        self, int first, u64 mine, u64 after, u64 before, int role, int table
    ) noexcept nogil
    cdef bint find_claim(self, int first, u64 mine, u64 foe, u64 other_foe) noexcept nogil
    cdef bint keep_only(self, int first, int at) noexcept nogil
    cdef void bring_forward(self, int at, int end) noexcept nogil
    cdef void reward(self, int first, int winner, int role, int table) noexcept nogil
