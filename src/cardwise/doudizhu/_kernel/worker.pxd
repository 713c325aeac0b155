cdef class Worker:
    cdef Team team
    cdef Picker picker
    cdef object poll
    cdef u64[::1] path
    cdef readonly u64 nodes
    cdef u64 next_poll, next_stop
    cdef int plies, abandoned

    cdef clock_in(self, object poll)
    cdef int count_node(self) except -1 nogil
    cdef int stop(self) except -1 nogil
    cdef void choose(self, u64 code, int at, int end) noexcept nogil
    cdef u64 mark(self, u64 code, int move) noexcept nogil
    cdef void enter(self, u64 code, int move) noexcept nogil
    cdef bint leave(self) noexcept nogil
