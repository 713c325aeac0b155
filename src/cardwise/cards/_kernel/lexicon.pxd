cimport cython


@cython.final
cdef class Lexicon:
    cdef readonly object dialect
    cdef list problems
    cdef const unsigned char[::1] columns, glued, numbers
    cdef const unsigned short[::1] steps, tokens, lone_tokens, short_tokens


cpdef Lexicon lexicon(str name)
