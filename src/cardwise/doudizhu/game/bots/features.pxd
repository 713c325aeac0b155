cimport cython
from libc.stdint cimport uint64_t

from cardwise.doudizhu.game.bots.odds cimport Rival, card_count, control, copies, risk
from cardwise.doudizhu.game.bots.planner cimport Planner

cdef tuple _BOMBS

@cython.locals(shown=uint64_t, played=uint64_t, held=uint64_t)
cpdef uint64_t shown_cards(view, seat) except? 0


@cython.final
@cython.freelist(4)
cdef class Body:
    cdef int width, length, low, size
    cdef uint64_t cards
    cdef bint is_bomb


@cython.final
cdef class Judge:
    cdef object rows
    cdef float[::1] out
    cdef Py_ssize_t filled
    cdef int seat, landlord, passes, fewest
    cdef int let_go[8]
    cdef uint64_t hand
    cdef double cost
    cdef Body table
    cdef Rival second, third
    cdef Planner planner

    cdef bint opposed(self, int seat, int other) noexcept
    @cython.locals(owner=int, width=int, rank=int, seat=int, at=int)
    cdef void note_passes(self, view)
    cdef inline void put(self, double value) noexcept
    cdef void describe(self, Body move)
    cdef void put_move(self, Body move) noexcept
    cdef void put_rival(self, Rival rival, int offset, Body move) noexcept
    cdef void put_plan(self, uint64_t hand)
    cdef void put_sets(self, uint64_t sets, int width) noexcept


@cython.locals(width=Py_ssize_t, row=Py_ssize_t, unit=Py_ssize_t, at=Py_ssize_t, total=double)
cpdef list score(const float[::1] rows, const float[::1] weights)
@cython.locals(a=float, b=float, c=float, d=float, i=int)
cdef float dot(
    const float[::1] left, Py_ssize_t start, const float[::1] right, Py_ssize_t other
) noexcept
