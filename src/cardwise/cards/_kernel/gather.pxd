cimport cython

from cardwise.cards._kernel.lexicon cimport Lexicon, lexicon
from cardwise.cards._kernel.packed cimport Packed, empty
from cardwise.cards._kernel.tokenizer cimport read, scan

cdef int SLOTS, NO_SUIT, CODES
cdef object Card, Rank, Combo
cdef Py_ssize_t LIMIT


# Anything CardsLike in, in the standard dialect; a Hand comes back as it is.
cpdef Packed pack(object cards)

@cython.locals(result=Packed)
cpdef Packed gather(object cards, str dialect, bytearray order)

@cython.locals(code=int)
cdef int add_packed(Packed cards, Packed result, bytearray order) except -1

@cython.locals(seen=Py_ssize_t)
cdef int add_items(object items, Lexicon words, Packed result, bytearray order) except -1

@cython.locals(code=int)
cdef int add_item(object item, Lexicon words, Packed result, bytearray order) except -1

@cython.locals(small=long)
cdef int code_of_number(object number, Lexicon words) except -1
