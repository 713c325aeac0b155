@cython.final
cdef class Threats:
    cdef Outlines outlines
    cdef u64 foe, other_foe, cards, pairs, forced, targets, trios, bombs
    cdef int bar
    cdef Gap gap

    cdef void face(self, u64 hand, u64 foe, u64 other_foe) noexcept nogil
    cdef void add_partner(self, u64 hand, u64 partner) noexcept nogil
    @cython.locals(idle=int, top=int)
    cdef int idle_shields(self, u64 hand, u64 shields) noexcept nogil
    cdef int can_follow(self, int shape) noexcept nogil
    cdef int least_plays(self) noexcept nogil
