cdef int answer_of(int result) noexcept nogil
cdef int bar_of(int result) noexcept nogil
cdef int barred(int bar) noexcept nogil
cdef int joined(int one, int other) noexcept nogil
