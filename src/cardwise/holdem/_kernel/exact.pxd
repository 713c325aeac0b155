cimport cython
from libc.stdint cimport int64_t, uint16_t, uint64_t

from cardwise.holdem._kernel.evaluator cimport (
    BY_FLUSH, CARD_KEY, key_of, prepare, rank_strength, strength_of)
from cardwise.holdem._kernel.masks cimport (
    ONE_SUIT, card_count, rank_counts, suit_ranks, swap_suits)
from cardwise.holdem._kernel.patterns cimport rank_sets

cdef uint16_t NEXT[30940]
cdef int CHOOSE[25]
cdef int BOARDS, OVER_FLUSH, POLL_STEPS
cdef bint numbered

@cython.locals(one=uint64_t, boards=list, numbers=dict, number=int, counts=uint64_t, rank=int)
cdef void _number_boards()

@cython.locals(groups=dict, hole=uint64_t)
cdef list _by_ranks(frozenset holes, uint64_t gone)

@cython.locals(masks=frozenset, mask=uint64_t)
cdef bint _alike(list sets, int first, int second) except -1

@cython.locals(sets=list, weights=list, suit=int, first=int)
cdef list _suit_weights(list ranges, uint64_t board, uint64_t dead)

@cython.final
cdef class Enumeration:
    cdef int players, draws, board_number, full_house, straight_flush, steps, spare, suit_left
    cdef uint64_t board, gone
    cdef object poll
    cdef int suit_weights[4]
    cdef int first_group[10]
    cdef int group[9]
    cdef uint64_t keys[9]
    cdef bint shares_cards[9]
    cdef uint64_t picked[144]
    cdef int picked_count[9]
    cdef int suited[9]
    cdef int in_deck[13]
    cdef int off_suit[13]
    cdef uint64_t[::1] holes
    cdef int[::1] starts
    cdef uint16_t[::1] outcome
    cdef int64_t[::1] tally

    @cython.locals(holes=list, starts=list, player=int)
    cdef void _store(self, list ranges)

    @cython.locals(groups=double, hands=double, boards=double, total=double, splits=double,
                   player=int, first=int, stop=int, suit=int)
    cpdef double cost(self) except -1

    @cython.locals(splits=int, group=int, held=set, index=int)
    cdef int _suit_splits(self, int player, int suit) except -1

    @cython.locals(counts=dict, winners=int, count=int64_t)
    cpdef dict run(self)

    cdef inline int _step(self, int steps) except -1 nogil

    @cython.locals(group=int)
    cdef int _choose_ranks(self, int player) except -1 nogil

    @cython.locals(later=uint64_t, player=int, cards=uint64_t, ways=int64_t, taken=uint64_t,
                   hole=uint64_t, rank=int, suit=int)
    cdef int _count_ranks(self) except -1 nogil

    @cython.locals(cards=uint64_t, count=int, index=int, hole=uint64_t)
    cdef uint64_t _pick(self, int player, uint64_t among, uint64_t wanted) noexcept nogil

    @cython.locals(ways=int64_t, first=int, index=int)
    cdef int64_t _ways(self, int player, uint64_t used) except -1 nogil

    @cython.locals(among=uint64_t, counts=uint64_t, both=uint64_t, wanted=uint64_t, count=int)
    cdef int _choose_suited(self, int player, int suit, uint64_t held, int most) except -1 nogil

    @cython.locals(rank=int, larger=int, larger_key=uint64_t, cards=int, drawn=int,
                   larger_ways=int64_t)
    cdef void _draw_ranks(
        self, int board, uint64_t key, int first, int left, int64_t ways) noexcept nogil

    @cython.locals(best=int, winners=int, player=int, value=int, outcome=int)
    cdef inline void _show_down(self, int board, uint64_t key, int64_t ways) noexcept nogil

    @cython.locals(ways=int64_t, rank=int)
    cdef int _count_flushes(self, int suit, uint64_t held, int most) except -1 nogil

    @cython.locals(rank=int, larger=int)
    cdef void _draw_suited(
        self, int board, int drawn, int first, int left, int64_t ways) noexcept nogil

    @cython.locals(best=int, winners=int, player=int, value=int, beaten=int, won=int64_t,
                   rank=int, cards=int, larger=int, twice=int64_t)
    cdef inline void _show_flush(self, int board, int drawn, int left, int64_t ways) noexcept nogil

    @cython.locals(won=int64_t, rank=int)
    cdef inline int64_t _take_row(
        self, int board, int first, int64_t ways, int beaten) noexcept nogil

    @cython.locals(outcome=int)
    cdef inline int64_t _take(self, int board, int64_t ways, int beaten) noexcept nogil
