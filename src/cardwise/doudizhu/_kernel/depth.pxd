cdef u64 joined_ranks(u64 hand) noexcept nogil
cdef bint is_redundant(u64 hand, u64 cards, int shape, u64 free, u64 rivals, bint alone) noexcept nogil

@cython.final
cdef class Depths:
    cdef Plays plays
    cdef Fewest fewest
    cdef Bounds bounds
    cdef int seats, landlord
    cdef bint landlord_wins
    cdef u64[::1] hands
    cdef readonly u64 nodes
    cdef u64 next_poll
    cdef object poll

    cpdef int bound(self, tuple hands, int turn, int table, int passes, bint landlord_wins, int most, object poll) except -1
    cdef inline bint is_winner(self, int seat) noexcept nogil
    cdef inline int needed(self) except -1 nogil
    cdef int visit(self, int turn, int table, int passes, int most) except -1 nogil
    cdef int branch(self, int turn, int table, int passes, int most) except -1 nogil
    @cython.locals(cost=int)
    cdef inline int follow(self, int turn, int table, int passes, int most, int i) except -1 nogil
    @cython.locals(alone=bint)
    cdef int push_moves(self, int turn, int table) except -1 nogil
    cdef inline void bring_best(self, int i) noexcept nogil
