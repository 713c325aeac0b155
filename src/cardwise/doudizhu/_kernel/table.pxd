cdef Py_ssize_t field(u64 counts, int which) noexcept nogil
cdef u64 mark_of(u64 first, u64 second, u64 third) noexcept nogil
cdef Py_ssize_t bucket_of(u64 entry) noexcept nogil

@cython.final
cdef class Table:
    cdef u64[::1] words
    cdef Py_ssize_t slots
    cdef bint full
    cdef Gap gap  # between what readers need and what writers change
    cdef Py_ssize_t top, vacant
    cdef long busy

    cdef int probe(self, Keys keys, int landlord_narrow, int peasants_narrow) noexcept nogil
    cdef int search(self, Keys keys, Py_ssize_t at, Py_ssize_t step, Py_ssize_t entries) noexcept nogil
    @cython.locals(result=int)
    cdef int result_at(self, Keys keys, Py_ssize_t at) noexcept nogil
    @cython.locals(slot=Py_ssize_t)
    cdef Py_ssize_t find(self, u64 first, u64 second, u64 third) noexcept nogil
    cdef void store(self, Keys keys) noexcept nogil
    @cython.locals(counts=u64)
    cdef void insert(self, Keys keys) noexcept nogil
    cdef Py_ssize_t first_entry(self, Py_ssize_t bucket, u64 counts, int won) noexcept nogil
    cdef bint improve(self, Keys keys, Py_ssize_t at, Py_ssize_t entries) noexcept nogil
    @cython.locals(bucket=Py_ssize_t, counts=u64)
    cdef Py_ssize_t carve(self, u64 first, u64 second, u64 third, Py_ssize_t room, Py_ssize_t width) noexcept nogil
    @cython.locals(crowded=int, kept=u64)
    cdef void copy_entries(self, Py_ssize_t bucket, Table source, Py_ssize_t old, u64 counts) noexcept nogil
    @cython.locals(slot=Py_ssize_t)
    cdef void publish(self, u64 bucket, Py_ssize_t old) noexcept nogil
    @cython.locals(table=Table, fewest=int)
    cdef Table renewed(self, Py_ssize_t words)
    cdef int middle_size(self)
    cdef int cards_in(self, Py_ssize_t bucket) noexcept nogil
