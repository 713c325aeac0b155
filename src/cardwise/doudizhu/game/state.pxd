cimport cython
from libc.stdint cimport uint64_t

from cardwise.doudizhu.moves cimport moves_for

cdef object PASS, _NO_CARDS, _BOMB, _ROCKET


@cython.final
@cython.no_gc
@cython.freelist(256)
@cython.auto_pickle(False)
cdef class Game:
    cdef object _deal, _rules, _auction, _to_beat, _action, _given
    cdef int _landlord, _turn, _passes, _bombs, _landlord_plays, _peasant_plays
    cdef uint64_t _mover, _second, _third
    cdef tuple _legal, _hands, _history
    cdef Game _previous

    cdef Game _after_bid(self, bid)
    cdef Game _after_written(self, action)
    @cython.locals(game=Game, played=uint64_t)
    cdef Game _after_move(self, move, given)
    @cython.locals(previous=Game, history=list, hands=list)
    cdef tuple _unfold(self)
    cdef void _count(self, kind, int seat) noexcept
    cdef bint _equals(self, Game other) except -1


cdef Game _begin(deal)
@cython.locals(game=Game)
cdef Game _seat(deal, auction, Game previous, bid)
