cimport cython
from libc.stdint cimport uint64_t

from cardwise.cards._kernel.packed cimport freeze, from_mask

@cython.locals(
    keys=cython.double[54], masks=uint64_t[4], bit=uint64_t,
    card=int, other=int, place=int, shown=int, shown_place=int, seat=int,
)
cpdef tuple deal_cards(draw)
