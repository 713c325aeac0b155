cimport cython
from libc.stdint cimport uint64_t

from cardwise.cards._kernel.gather cimport pack
from cardwise.cards._kernel.packed cimport Packed, over_four

cdef dict _readings
cdef object PASS, STANDARD, _STANDARD_WORD, Play, Rules, _moves, outranks

cpdef rules_word(rules)
cpdef bint is_pass(move) except -1
cpdef tuple moves_for(counts, to_beat, rules)
cpdef check_move(move, hand, to_beat, rules)
@cython.locals(packed=Packed)
cdef _counts(cards)
@cython.locals(held=uint64_t, wanted=uint64_t, signs=uint64_t)
cdef _check_held(cards, hand)
@cython.locals(known=dict)
cdef tuple _read(counts, rules)
@cython.locals(found=tuple)
cdef tuple _meant(cards, rules)
@cython.locals(found=tuple)
cdef _choose(cards, table, rules)
