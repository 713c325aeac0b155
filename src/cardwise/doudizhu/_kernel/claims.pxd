cdef bint claims(u64 hand, u64 foe, u64 other_foe, int rules, int waiting) noexcept nogil
cdef u64 bombs_in(u64 hand) noexcept nogil
cdef u64 reach_of(u64 foe, u64 other_foe, int width) noexcept nogil
@cython.locals(left=int)
cdef bint claims_with_chains(
    u64 hand, u64 foe, u64 other_foe, int rules, int waiting, int last
) noexcept nogil
cdef bint claims_with_sets(u64 hand, u64 foe, u64 other_foe, int waiting, int last) noexcept nogil
cdef bint claims_over_bombs(u64 hand, u64 foe, u64 other_foe, int waiting, int last) noexcept nogil
cdef bint both_stay_in(u64 foe, u64 other_foe, int solo_tricks, int shed, int waiting) noexcept nogil
cdef bint stays_in(u64 foe, int solo_tricks, int shed) noexcept nogil
