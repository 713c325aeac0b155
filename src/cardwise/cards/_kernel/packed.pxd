cimport cython
from libc.stdint cimport uint32_t, uint64_t

cdef enum:
    RANK_COUNT = 15
    SLOTS = 5
    NO_SUIT = 4
    CODES = 75
    SMALL_JOKER = 13
    BIG_JOKER = 14
    MAX_CARDS = 10000000


# Every Hand is a Packed, so after isinstance(cards, Packed) a kernel reads these as C fields.
cdef class Packed:
    cdef readonly uint64_t counts  # four bits a rank, 3s lowest, saturating at 15
    cdef readonly uint64_t mask  # a bit for each card index, of suited cards and jokers
    cdef Py_ssize_t size
    cdef bint repeats  # whether a card of the mask is there more than once
    cdef uint32_t tally[CODES]  # copies of each code


@cython.locals(rank=int, suit=int, held=uint64_t, bit=uint64_t)
cdef int add(Packed cards, unsigned int code, Py_ssize_t copies) except -1

@cython.locals(cards=Packed)
cdef Packed empty()

@cython.locals(result=Packed)
cpdef object freeze(Packed cards, type cls)

@cython.locals(result=Packed, rank=int)
cpdef Packed from_counts(uint64_t counts)

@cython.locals(result=Packed, index=int)
cpdef Packed from_mask(uint64_t mask)

@cython.locals(code=int, at=Py_ssize_t, result=list)
cpdef list expand(Packed cards, tuple table)

@cython.locals(other=cython.uint, total=Py_ssize_t)
cpdef Py_ssize_t count(Packed cards, unsigned int code) except -1

@cython.locals(rank=int, copies=Py_ssize_t)
cpdef dict count_ranks(Packed cards, tuple ranks)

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
