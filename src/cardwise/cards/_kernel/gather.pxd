cimport cython

from cardwise.cards._kernel.lexicon cimport Lexicon, lexicon
from cardwise.cards._kernel.packed cimport CODES, MAX_CARDS, NO_SUIT, SLOTS, Packed, add, empty
from cardwise.cards._kernel.tokenizer cimport read, scan

cdef object Card, Rank, Combo


# Anything CardsLike in, in the standard dialect; a Hand comes back as it is.
cpdef Packed pack(object cards)

@cython.locals(result=Packed)
cpdef Packed gather(object cards, str dialect, bytearray order)

@cython.locals(code=int)
cdef int add_packed(Packed cards, Packed result, bytearray order) except -1

@cython.locals(seen=Py_ssize_t)
cdef int add_items(object items, Lexicon words, Packed result, bytearray order) except -1

@cython.locals(code=cython.uint)
cdef int add_item(object item, Lexicon words, Packed result, bytearray order) except -1

@cython.locals(small=long)
cdef int code_of_number(object number, Lexicon words) except -1
