cdef u64 higher_bodies(u64 hand, int shape) noexcept nogil
cdef bint can_beat(u64 hand, int table) noexcept nogil

@cython.final
cdef class Plays:
    cdef int rules, top
    cdef u64[::1] cards
    cdef int[::1] shapes
    cdef Gap gap

    cdef int generate(self, u64 hand, int table) except -1 nogil
    cdef int add_leads(self, u64 hand) except -1 nogil
    cdef int add(self, u64 hand, int kind, int length, int floor) except -1 nogil
    cdef int add_kickers(self, u64 hand, int shape, u64 cards, u64 spare, int wanted) except -1 nogil
    @cython.locals(adjacent=bint)
    cdef int most_kickers(self, u64 hand, int shape, int rank) noexcept nogil
    cdef int push(self, u64 cards, int shape) except -1 nogil
    cdef grow(self)
