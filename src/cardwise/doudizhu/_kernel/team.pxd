@cython.final
cdef class Team:
    cdef Py_ssize_t most_words
    cdef Table table
    cdef object lock
    cdef u64[::1] marks
    cdef int large

    cdef Table successor(self, Table full)
    cdef u64 code(self, u64 mine, u64 after, u64 before, int role, int table, int passes) noexcept nogil
    cdef void enter(self, u64 code) noexcept nogil
    cdef void finish(self, u64 code) noexcept nogil
    cdef bint is_busy(self, u64 code) noexcept nogil
    cdef bint is_finished(self, u64 code) noexcept nogil
