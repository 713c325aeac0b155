@cython.final
cdef class Claims:
    cdef Ledger ledger
    cdef u64[::1] failed
    cdef int rules, shift

    @cython.locals(foes_play=int, first=u64, second=u64)
    cdef int result(self, u64 mine, u64 after, u64 before, int role, int table, int passes) noexcept nogil
    cdef int attempt(
        self, int role, u64 hand, u64 foe, u64 other_foe, int table, int behind
    ) noexcept nogil
    cdef int margin(self, u64 hand, u64 foe, u64 other_foe, int table, int behind) noexcept nogil
    @cython.locals(best=int)
    cdef int with_chains(self, u64 hand, int weak, int floor) noexcept nogil
    @cython.locals(best=int, margin=int)
    cdef int with_sets(self, u64 hand, int weak, int rockets) noexcept nogil
