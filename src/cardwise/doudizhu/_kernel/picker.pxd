@cython.final
cdef class Picker:
    cdef Plays plays
    cdef Book book
    cdef Ordering ordering
    cdef History history

    cdef resize(self, int bits)
    @cython.locals(looked=bint, move=int, foes_tops=u64)
    cdef int list_moves(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes
    ) except -1 nogil
    @cython.locals(kept=int)
    cdef bint keep_within(self, int first, int leeway) noexcept nogil
    cdef int extra_cost(self, int first, int move) noexcept nogil
    cdef void bring_forward(self, int at, int end) noexcept nogil
    @cython.locals(rival=int, lead=int)
    cdef void reward(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, int first, int winner, u64 nodes
    ) noexcept nogil
