"""Seeded small positions from few ranks, so that they are rich in chains, kickers and bombs."""

import random

from cardwise import doudizhu
from cardwise.doudizhu import Kickers, Kind, Position, Rules

RANKS = "3456789TJQKA2BR"
# A whole deal, whose depth takes far longer to find than any test waits.
HARD = "334568999TJQQKK2222B 3455677889TTTJQQA 344566778JJKKAAAR landlord=0"


def random_positions(seed, count, seats, most):
    rng = random.Random(seed)
    while count:
        off = rng.sample(list(Kind), rng.choice([0, 0, 1, 3]))
        rules = Rules(rng.choice(list(Kickers)), off)
        low, copies = rng.randrange(10), rng.choice([2, 3, 4, 4])
        ranks = dict.fromkeys([*RANKS[low : low + rng.randint(5, 12)], *rng.sample("2BR", 2)])
        deck = [rank for rank in ranks for _ in range(1 if rank in "BR" else copies)]
        rng.shuffle(deck)
        hands = [deck[seat::seats][: rng.randint(most // 2, most)] for seat in range(seats)]
        tables = doudizhu.combos(deck[-5:], rules=rules)
        table = rng.choice(tables) if tables and rng.random() < 0.3 else None
        passes = rng.randrange(seats - 1) if table else None
        position = Position(hands, rng.randrange(seats), rng.randrange(seats), table, passes, rules)
        if not position.is_over:
            count -= 1
            yield position
