cdef int beaten(u64 plays, u64 beaters) noexcept nogil

@cython.final
cdef class Ledger:
    cdef Threats foes
    cdef u64 low_solos, low_pairs, low_trios, low_bombs
    cdef u64 own_solo, own_pair, over_solo, over_pair, targets, covers
    cdef int behind, lost_anyway, places, pair_stoppers, covers_pair, lost_pairs, lost_solos
    cdef int idle, answer
    cdef bint can_bomb
    cdef Gap gap

    @cython.locals(solo=u64, pair=u64)
    cdef void open(self, u64 hand, u64 foe, u64 other_foe, int table, int behind) noexcept nogil
    cdef void find_masters(self) noexcept nogil
    cdef bint is_shut_out(self, u64 hand) noexcept nogil
    cdef bint all_cover(self, u64 hand, bint leading) noexcept nogil
    cdef int margin(self, u64 solos, u64 pairs, u64 trios, int bombs, int weak) noexcept nogil
    @cython.locals(hidden=int)
    cdef int count_pairs(self, u64 pairs) noexcept nogil
    @cython.locals(margin=int, gain=int)
    cdef int count_solos(self, u64 solos, int rest) noexcept nogil
    @cython.locals(others=int)
    cdef int count_last_play(self, int bombs, int weak) noexcept nogil
