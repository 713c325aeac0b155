cdef class Search(Worker):
    cdef Table table
    cdef Claims claims
    cdef Keys keys
    cdef readonly int bar
    cdef public u64 scout_nodes
    cdef u64 best_cards, scout_from
    cdef int rules, bits, best_shape, leeway, foes_leeway, scout_cards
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
    cdef int explore(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    @cython.locals(doubtful=u64, answers=u64, longest=u64, work=u64, result=int, outcome=int, terms=int)
    cdef int expand(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, bint root
    ) except -1 nogil
    cdef int try_move(
        self, u64 mine, u64 after, u64 before, int role, int table, int passes, int move
    ) except -1 nogil
    @cython.locals(bar=int)
    cdef int after_pass(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    cdef int hand_over(self, u64 mine, u64 after, u64 before, int role, int table, int passes) except -1 nogil
    cdef use(self, Table table)
