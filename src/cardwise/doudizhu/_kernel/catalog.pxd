@cython.final
cdef class Catalog:
    cdef object build, adding
    cdef Plays spare, known
    cdef unsigned short[::1] slots
    cdef list objects

    cpdef tuple moves(self, u64 hand, int table, int rules, object last)
    cpdef tuple readings(self, u64 cards, int rules)
    @cython.locals(stack=Plays)
    cdef Plays generate(self, u64 hand, int table, int rules)
    cpdef object play(self, u64 cards, int shape)
    cdef int slot(self, u64 cards, int shape) noexcept
