cdef int KNOWN_BITS

@cython.final
cdef class Bounds:
    cdef u64[::1] words
    cdef long long memory, stored
    cdef int shift

    @cython.locals(slot=Py_ssize_t, at=Py_ssize_t)
    cdef inline Py_ssize_t find(self, u64 first, u64 second, u64 third, u64 tag) noexcept nogil
    cdef inline int get(self, u64 first, u64 second, u64 third, u64 tag) noexcept nogil
    cdef int put(self, u64 first, u64 second, u64 third, u64 tag, int known) except -1 nogil
    cdef grow(self)
