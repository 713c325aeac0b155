cdef class Search:
    cdef Team team
    cdef Table table
    cdef Picker picker
    cdef Claims claims
    cdef Keys keys
    cdef object poll
    cdef u64[::1] path
    cdef readonly u64 nodes
    cdef readonly int bar
    cdef u64 next_poll, next_stop, best_cards
    cdef int rules, bits, plies, abandoned, best_shape, leeway, foes_leeway
    cdef Gap gap

    @cython.locals(mine=u64, after=u64, before=u64)
    cpdef tuple decide(self, tuple hands, int role, int table, int passes, object poll)
    @cython.locals(helper=Search)
    cpdef Search helper(self)
    cpdef begin(self, object poll)
    cdef int widen(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    cdef int wins(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    cdef int settle(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    @cython.locals(won=int)
    cdef int remember(self, u64 mine, u64 after, u64 before, int role, int table, int result) except -1 nogil
    cdef int narrow(self, int role, bint landlord) noexcept nogil
    cdef void build_key(self, u64 mine, u64 after, u64 before, int role, int table, int bar) noexcept nogil
    cdef int duels(self, u64 mine, u64 after, u64 before, int role) except -1 nogil
    @cython.locals(doubtful=u64, answers=u64, longest=u64, work=u64, result=int, outcome=int, terms=int)
    cdef int expand(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, bint root
    ) except -1 nogil
    cdef int try_move(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, int move
    ) except -1 nogil
    cdef u64 mark(self, u64 code, int move) noexcept nogil
    cdef void choose(self, u64 code, int at, int end) noexcept nogil
    cdef int try_marked(
        self, u64 code, u64 mine, u64 after, u64 before, int role, int table, int passes, int move
    ) except -1 nogil
    cdef int stop(self) except -1 nogil
    @cython.locals(bar=int)
    cdef int after_pass(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    cdef int hand_over(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    cdef int count_node(self) except -1 nogil
    cdef use(self, Table table)
