cimport cython

from cardwise.cards._kernel.lexicon cimport Lexicon, lexicon
from cardwise.cards._kernel.packed cimport BIG_JOKER, NO_SUIT, SLOTS, SMALL_JOKER, Packed, add, empty

cdef enum:  # as in spellings.py
    UNKNOWN, SPACE, RANK, SUIT, COUNT, BOMB, BOTH_JOKERS, JOKER_WORD, HYPHEN, PROBLEM

cdef Py_ssize_t _longest
cdef Lexicon _standard


# The entry for other kernels: an exact str in, or a ParseError. Read .counts, .mask, .size and
# .repeats from the result as C fields, just as from a Hand. It builds no Hand and no Card.
@cython.locals(cards=Packed)
cpdef Packed scan(str text)

@cython.locals(reader=Reader)
cdef int read(str text, Lexicon words, Packed cards, bytearray order) except -1


@cython.final
cdef class Reader:
    cdef str text
    cdef Lexicon words
    cdef Packed cards
    cdef bytearray order
    cdef Py_ssize_t length, start, stop
    cdef int rank, suit, copies, last_rank, hyphens
    cdef Py_ssize_t rank_start, rank_stop, prefix_at, bare_at, hyphen_at, join_at, range_at
    cdef bint suited, spaced

    @cython.locals(at=Py_ssize_t, here=int, following=int, token=int, kind=int)
    cdef int run(self) except -1

    @cython.locals(point=cython.uint)
    cdef inline int column(self, Py_ssize_t at) noexcept

    @cython.locals(at=Py_ssize_t, state=int, token=int)
    cdef int longest_token(self) noexcept

    cdef inline bint glued(self, Py_ssize_t at) noexcept
    cdef inline int take_rank(self, int rank) except -1
    cdef inline int take_suit(self, int suit) except -1
    cdef int take_complete(self, int rank) except -1
    cdef int take_counted(self, int rank) except -1
    cdef int take_other(self, int kind, int value) except -1
    cdef int take_bomb(self) except -1
    cdef int joker_by_case(self) except -1
    cdef inline void follow_hyphens(self, int rank) noexcept
    cdef inline void end_group(self) noexcept
    cdef inline int settle(self) except -1
    cdef inline int emit(self, int rank, int suit, int copies) except -1
    cdef int check_no_prefix(self) except -1
    cdef int finish(self) except -1
    cdef int fail(self, Py_ssize_t at, str problem) except -1
