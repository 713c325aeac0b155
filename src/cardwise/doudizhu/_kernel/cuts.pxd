cdef u64 shadow(u64 ranks, u64 walls) noexcept nogil
cdef u64 can_receive(u64 hand, int width) noexcept nogil
cdef bint is_needless(
    u64 hand, u64 cards, int shape, int table, u64 others, u64 partner
) noexcept nogil
cdef bint has_better_set(u64 hand, u64 cards, int shape, int floor, u64 others) noexcept nogil
cdef bint has_better_kicker(u64 hand, u64 cards, u64 kickers, u64 partner) noexcept nogil
cdef u64 in_reach(u64 hand, int shape, u64 partner, int answer) noexcept nogil
cdef bint is_refuted(u64 hand, u64 cards, int shape, u64 partner, u64 answers) noexcept nogil
