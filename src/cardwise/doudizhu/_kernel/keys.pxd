@cython.locals(one=u64)
cdef u64 low_bits(int number) noexcept nogil

@cython.final
cdef class Keys:
    cdef u64[::1] words, hands
    cdef unsigned int[::1] rows
    cdef u64 facts
    cdef Py_ssize_t second
    cdef int shift, width, filled, winner, bar_word, bar_shift
    cdef Gap gap

    cdef void build(self, u64 mine, u64 after, u64 before, int role, int table, int bar) noexcept nogil
    cdef void favour(self, int won, int narrow) noexcept nogil
    @cython.locals(groups=int)
    cdef void add_rows(self, u64 ranks, Py_ssize_t slot, u64 flipped, u64 left_out) noexcept nogil
    @cython.locals(groups=int, every=u64, under=u64)
    cdef void add_partners(self, u64 ranks, Py_ssize_t slot, int bar) noexcept nogil
    @cython.locals(groups=int, named=u64, bar=int)
    cdef int bar_in(self, u64 word) noexcept nogil
    @cython.locals(groups=int)
    cdef void add_table(self, Py_ssize_t slot, int table) noexcept nogil
    cdef void add(self, u64 facts, int number) noexcept nogil
    cdef void flush(self) noexcept nogil
    cdef Py_ssize_t describe(self, u64 hand, int place, int extra) noexcept nogil
    @cython.locals(form=u64, ranks=u64, places=u64, place=u64, under=u64, not_over=u64)
    cdef void work_out(self, u64 hand, Py_ssize_t slot) noexcept nogil
