cimport cython
from libc.stdint cimport uint32_t, uint64_t

cdef int RANK_COUNT, SLOTS, NO_SUIT, CODES, FIRST_JOKER
cdef Py_ssize_t LIMIT


# Every Hand is a Packed, so after isinstance(cards, Packed) a kernel reads these as C fields.
@cython.freelist(8)
cdef class Packed:
    cdef readonly uint64_t counts  # four bits a rank, 3s lowest, saturating at 15
    cdef readonly uint64_t mask  # a bit for each card index, of suited cards and jokers
    cdef Py_ssize_t size
    cdef bint repeats  # whether a card of the mask is there more than once
    cdef uint32_t tally[75]  # copies of each code

    @cython.locals(rank=int, suit=int, held=uint64_t, bit=uint64_t)
    cdef int add(self, int code, Py_ssize_t copies) except -1


cdef Packed empty()

@cython.locals(result=Packed)
cpdef object freeze(Packed cards, type cls)

@cython.locals(result=Packed, rank=int)
cpdef Packed from_counts(uint64_t counts)

@cython.locals(result=Packed, index=int)
cpdef Packed from_mask(uint64_t mask)

@cython.locals(code=int)
cpdef list tally_of(Packed cards)

@cython.locals(code=int)
cpdef bint same(Packed first, Packed second) except -1

@cython.locals(result=Packed, code=int)
cpdef Packed plus(Packed first, Packed second)

@cython.locals(result=Packed, code=int)
cpdef Packed minus(Packed whole, Packed part)

@cython.locals(result=Packed, rank=int)
cpdef Packed pick(Packed held, Packed wanted)

@cython.locals(code=int, bare=int, spare=Py_ssize_t, needed=Py_ssize_t, taken=Py_ssize_t)
cdef bint pick_rank(Packed held, Packed wanted, int rank, Packed result) except -1

@cython.locals(cards=Packed, counts=uint64_t, mask=uint64_t)
cpdef bint fit_one_deck(tuple hands) except -1

@cython.locals(low=uint64_t, three=uint64_t, high=uint64_t)
cdef bint over_four(uint64_t counts) noexcept
