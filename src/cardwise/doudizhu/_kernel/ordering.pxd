cdef int not_above(u64 counts, int rank) noexcept nogil
cdef int above(u64 counts, int rank) noexcept nogil
cdef int clamp(int value, int least, int most) noexcept nogil
cdef u64 reach_of(u64 foe, u64 other_foe, int width) noexcept nogil
cdef int losers(u64 split, u64 low_solos, u64 low_pairs) noexcept nogil
cdef int phase_of(int role, int table, int passes) noexcept nogil

@cython.final
cdef class Ordering:
    cdef const short[::1] weights
    cdef Splits splits
    cdef u64 mine, free, split, foe, side, low_solos, low_pairs
    cdef int table, base, phase, stage, foe_losers, side_losers
    cdef Gap gap

    @cython.locals(swap=bint, friend=u64, enemy=u64)
    cdef void look(self, u64 mine, u64 after, u64 before, int role, int table, int passes) noexcept nogil
    cdef int cost(self, u64 cards, int shape) noexcept nogil
    @cython.locals(chains=int, chains_before=int)
    cdef int kept_cost(self, u64 split) noexcept nogil
    cdef int set_cost(self, int copies, int rank) noexcept nogil
    @cython.locals(comeback=int, move=int, stoppers=int)
    cdef int trick_cost(self, u64 rest, u64 split, int shape, int sort) noexcept nogil
    cdef int weight(self, int index) noexcept nogil
    cdef int trust(self, int role, int table, int passes) noexcept nogil
