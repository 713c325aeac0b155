@cython.final
cdef class Picker:
    cdef Plays plays
    cdef Book book
    cdef Ordering ordering
    cdef History history
    cdef bint may_claim

    cdef resize(self, int bits)
    @cython.locals(looked=bint, move=int)
    cdef int list_moves(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes
    ) except -1 nogil
    @cython.locals(i=int)
    cdef int push_sure_win(self, u64 mine, u64 foe, u64 other_foe, int table) except -1 nogil
    cdef void bring_forward(self, int at, int end) noexcept nogil
    cdef void reward(self, int first, int winner, int role, int table) noexcept nogil
