cdef int make_shape(int kind, int length, int rank) noexcept nogil
cpdef int kind_of(int shape) noexcept nogil
cdef int length_of(int shape) noexcept nogil
cdef int rank_of(int shape) noexcept nogil
cdef int width_of(int kind) noexcept nogil
cdef int kicker_width(int kind) noexcept nogil
cdef int shortest(int kind) noexcept nogil
cpdef u64 body_of(int shape) noexcept nogil
cpdef bint outranks(int shape, int other) noexcept nogil
cdef bint allows(int rules, int kind) noexcept nogil
cdef int policy_of(int rules) noexcept nogil
