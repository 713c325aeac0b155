cimport cython

cdef dict _readings

cpdef rules_word(rules)
cpdef bint is_pass(move) except -1
cpdef tuple moves_for(counts, to_beat, rules)
cpdef check_move(move, hand, to_beat, rules)
@cython.locals(held=cython.ulonglong, wanted=cython.ulonglong, signs=cython.ulonglong)
cdef _check_held(cards, hand)
cdef tuple _read(counts, rules)
cdef tuple _meant(cards, rules)
cdef _choose(cards, table, rules)
