cimport cython
from libc.stdint cimport int16_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from cardwise.holdem._kernel.masks cimport ONE_SUIT, card_count, suit_ranks
from cardwise.holdem._kernel.patterns cimport pattern_of, rank_sets

ctypedef fused index_t:
    uint8_t
    int64_t

cdef uint64_t CARD_KEY[52]
cdef uint64_t CARD_BIT[52]
cdef uint64_t BYTE_KEY[1792]
cdef uint32_t LOW_SLOT[78125]
cdef uint16_t HIGH_SLOT[15625]
cdef uint16_t BY_RANKS[76155]
cdef uint16_t BY_FLUSH[8192]
cdef int PATTERN[7463]
cdef bint ready

cdef uint32_t slot(uint64_t key) noexcept nogil
cdef int rank_strength(uint64_t key) noexcept nogil

@cython.locals(flushes=uint64_t, suit=int)
cdef int strength(uint64_t key, uint64_t mask) noexcept nogil

@cython.locals(key=uint64_t, byte=int)
cdef uint64_t key_of(uint64_t mask) noexcept nogil

@cython.locals(key=uint64_t)
cdef int mask_strength(uint64_t mask, uint64_t size) except -1

@cython.locals(pattern=int, suits=uint64_t, five=uint64_t, suit=int, place=int, rank=int,
               cards=uint64_t)
cdef uint64_t best_mask(uint64_t mask, int value) noexcept

cpdef int pattern_at(int value) except -2

@cython.locals(low=int, high=int, middle=int)
cpdef int strength_of(int pattern) except -1

cpdef Py_ssize_t rate_bytes(const uint8_t[::1] cards, int width, int16_t[::1] out) except -2
cpdef Py_ssize_t rate_words(const int64_t[::1] cards, int width, int16_t[::1] out) except -2
cdef Py_ssize_t _rate(const index_t[::1] cards, int width, int16_t[::1] out) noexcept nogil

@cython.locals(row=Py_ssize_t, column=int, card=int64_t, key=uint64_t, mask=uint64_t)
cdef Py_ssize_t _rate_rows(
    const index_t[::1] cards, int width, int16_t[::1] out) noexcept nogil

cdef void prepare()

@cython.locals(one=uint64_t, card=int, suit_key=uint64_t, base=int, bit=int, lower=int)
cdef void _fill_keys() noexcept

@cython.locals(low=uint64_t, high=uint64_t, rank=int)
cdef uint64_t _rank_key(uint64_t counts) noexcept

@cython.locals(highs=int, start=int, size=int, counts=uint64_t)
cdef void _fill_slots()

@cython.locals(hands=list, counts=uint64_t, pattern=uint64_t, value=int, hand=uint64_t)
cdef void _fill_fives()

@cython.locals(size=int, counts=uint64_t, key=uint64_t, value=int, rank=int, larger=int, bits=int)
cdef void _fill_larger()
