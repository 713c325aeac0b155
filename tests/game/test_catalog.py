"""The shared store of plays."""

import time
from concurrent.futures import ThreadPoolExecutor

from cardwise import Deck, doudizhu
from cardwise.doudizhu._kernel.engine import Catalog
from cardwise.doudizhu.moves import rules_word


def test_threads_that_interrupt_each_other_get_their_own_moves():
    def build(cards, shape):
        time.sleep(0)  # lets another thread in, halfway through a listing
        return [cards]

    catalog, rules = Catalog(build), rules_word(doudizhu.STANDARD)
    hands = [Deck.with_jokers().shuffled(seed).deal(20, 34)[0] for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda hand: catalog.moves(hand.counts, 0, rules, None), hands))
    for hand, moves in zip(hands, found, strict=True):
        assert list(moves) == [[play.counts] for play in doudizhu.combos(hand)]
    assert len({id(move) for moves in found for move in moves}) == len(
        {cards for moves in found for [cards] in moves}
    )
