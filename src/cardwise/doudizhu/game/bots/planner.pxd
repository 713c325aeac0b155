cimport cython
from libc.stdint cimport uint64_t

from cardwise.doudizhu.game.bots.odds cimport Rival, card_count, control, risk

cdef double LEAD_COST, BOMB_COST
cdef uint64_t JOKERS

cdef double cost_of(double strength, int width, int length) noexcept


@cython.final
@cython.freelist(8)
cdef class Plan:
    cdef double cost, risks, worst_risk, sweep
    cdef int plays, chains, trios, bombs
    cdef uint64_t sets

    cdef void clear(self) noexcept
    cdef void take(self, Plan other) noexcept
    cdef void add(self, double cost, double danger) noexcept


@cython.final
cdef class Planner:
    cdef Rival one, other
    cdef Plan best, trial, root
    cdef int fewest
    cdef double strengths[64]
    cdef double dangers[64]
    cdef double costs[64]

    cdef void plan(self, uint64_t hand)
    @cython.locals(rest=uint64_t, taken=uint64_t, start=int, width=int, low=int, top=int)
    cdef void pull_chains(self, uint64_t hand, Plan so_far, int first)
    @cython.locals(longer=Plan)
    cdef Plan with_chain(self, Plan so_far, int width, int length, int low)
    @cython.locals(rank=int, width=int)
    cdef void finish(self, uint64_t hand, Plan so_far) noexcept
    @cython.locals(kicker=uint64_t, rank=int, width=int)
    cdef uint64_t without_kicker(self, uint64_t hand) noexcept
