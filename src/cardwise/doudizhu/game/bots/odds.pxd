cimport cython
from libc.math cimport exp
from libc.stdint cimport uint64_t

cdef int RANK_COUNT, CHAIN_STOP

cdef int copies(uint64_t hand, int rank) noexcept
@cython.locals(total=int, rank=int)
cdef int card_count(uint64_t hand) noexcept
@cython.locals(first=double, taken=double)
cdef double chance_of(int wanted, int among, int drawn, int pool) noexcept


@cython.final
cdef class Rival:
    cdef int size
    cdef bint is_foe
    cdef double holds[64]
    cdef double higher[64]
    cdef double none[64]
    cdef double draws[25]

    @cython.locals(rank=int, wanted=int, among=int, at=int)
    cdef void fill(self, int width, uint64_t shown, uint64_t hidden) noexcept
    @cython.locals(chance=double, rank=int)
    cdef double has(self, int width, int length, int low) noexcept
    @cython.locals(total=double, start=int)
    cdef double answers(self, int width, int length, int low) noexcept
    @cython.locals(none=double, start=int)
    cdef double beats(self, int width, int length, int low) noexcept
    cdef double bombs(self) noexcept


cdef double risk(Rival one, Rival other, int width, int length, int low) noexcept
cdef double control(Rival one, Rival other, int width, int length, int low) noexcept
