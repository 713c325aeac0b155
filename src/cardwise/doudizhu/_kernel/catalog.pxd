cdef int SLOTS

@cython.final
cdef class Catalog:
    cdef object build
    cdef Plays stack, known
    cdef unsigned short[::1] slots
    cdef list objects

    @cython.locals(cards=u64, shape=int)
    cpdef tuple moves(self, u64 hand, int table, int rules, object last)
    cpdef tuple readings(self, u64 cards, int rules)
    cpdef object play(self, u64 cards, int shape)
    cdef int slot(self, u64 cards, int shape) noexcept
