@cython.final
cdef class Depths:
    cdef Search search
    cdef Picker picker
    cdef Team team
    cdef Table table
    cdef Keys keys
    cdef Fewest fewest

    @cython.locals(mine=u64, after=u64, before=u64)
    cpdef bint decide(
        self, tuple hands, int role, int table, int passes, bint attacks, int most, object poll
    ) except -1
    cdef int wins(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, bint attacks, int most
    ) except -1 nogil
    cdef void build_key(
        self, u64 mine, u64 after, u64 before, int role, int table, bint attacks, int most
    ) noexcept nogil
    @cython.locals(doubtful=u64, answers=u64, result=int, outcome=int)
    cdef int expand(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, bint attacks, int most
    ) except -1 nogil
    cdef int price(
        self, int first, u64 mine, u64 after, u64 before, int role, int table, int passes
    ) except -1 nogil
    cdef int after_pass(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, bint attacks, int most
    ) except -1 nogil
    @cython.locals(foe=bint)
    cdef int hand_over(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, bint attacks, int most
    ) except -1 nogil
