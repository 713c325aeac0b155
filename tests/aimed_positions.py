"""Seeded positions, each family aimed at one of the search's shortcuts."""

import random
from collections import Counter

from plain_doudizhu import RANKS

from cardwise.doudizhu import Kickers, Kind, Position, Rules, combos

DECK = Counter(RANKS[:13] * 4 + "BR")


def scattered(rng):
    """Lone cards and pairs all over the deck: raising, the partner's ranks, and dominance."""
    return [rank * rng.choice([1, 1, 1, 2]) for rank in rng.choices(RANKS, k=12)]


def lone(rng):
    """Only lone cards, most of them low: forced solos, and a partner who hides them."""
    return [RANKS[min(rng.randrange(15), rng.randrange(20))] for _ in range(12)]


def dense(rng):
    """A few ranks in a row: chains that come and go, and bombs."""
    low = rng.randrange(9)
    return [rng.choice(RANKS[low : low + 7]) * rng.choice([1, 1, 2, 3]) for _ in range(12)]


def chained(rng):
    """A chain and a little more: cards that are loose only after a play."""
    width, length = rng.choice([(1, 5), (1, 5), (1, 6), (2, 3)])
    low = rng.randrange(13 - length)
    return ["".join(rank * width for rank in RANKS[low : low + length]), *scattered(rng)]


def carrying(rng):
    """A trio, an airplane or a four, with a choice of kickers."""
    low = rng.randrange(11)
    body = rng.choice([RANKS[low] * 3, RANKS[low] * 4, RANKS[low : low + 2] * 3])
    return [body, *rng.choice([[], [], ["BR"]]), *scattered(rng)]


def commanding(rng):
    """Top cards over low ones: claims, from the lead and while waiting for it."""
    return [*rng.sample(["R", "B", "BR", "22", "2", "AA", "KKK", "9999"], 2), *scattered(rng)]


def bombing(rng):
    """A bomb or the rocket and little else: claims against a lower bomb."""
    return [rng.choice([*(rank * 4 for rank in RANKS[:13]), "BR", "BR"]), *scattered(rng)]


FAMILIES = [scattered, scattered, lone, lone, dense, chained, carrying, commanding, bombing]


def deal_hand(rng, deck, most, families=FAMILIES):
    hand = ""
    for group in rng.choice(families)(rng):
        if len(hand + group) <= most and Counter(group) <= deck:
            deck -= Counter(group)
            hand += group
    return hand or deal_hand(rng, deck, most, families)


def any_rules(rng):
    """Any kicker policy; a third of the time with kinds switched off."""
    off = rng.sample(list(Kind), rng.choice([0, 0, 0, 0, 1, 3]))
    return Rules(rng.choice(list(Kickers)), off)


def position(seed):
    rng = random.Random(seed)
    seats, rules = rng.choice([2, 3]), any_rules(rng)
    deck = DECK.copy()
    limits = [rng.randint(4, 10), rng.randint(2, 7)]
    if seats == 3:
        limits = [rng.randint(3, 8), rng.randint(2, 6), rng.randint(1, 4)]
    hands = [list(deal_hand(rng, deck, most)) for most in limits]
    rng.shuffle(hands)
    plays = combos(list(deal_hand(rng, deck, 8)), rules=rules) if rng.random() < 0.3 else ()
    table = rng.choice(plays) if plays else None
    passes = rng.randrange(seats - 1) if plays else None
    return Position(hands, rng.randrange(seats), rng.randrange(seats), table, passes, rules)


def variations(seed, number):
    """Three hands that trade one rank at a time: takeovers, and keys that nearly match."""
    rng = random.Random(seed)
    rules, deck = any_rules(rng), DECK.copy()
    families = rng.choice([FAMILIES, [lone], [lone, scattered], [scattered, carrying]])
    hands = [deal_hand(rng, deck, rng.randint(2, most), families) for most in (6, 5, 6)]
    while number:
        seat = rng.randrange(3)
        old = rng.choice(hands[seat])
        new = rng.choice(RANKS[max(RANKS.index(old) - 4, 0) :][:9])
        traded = hands.copy()
        traded[seat] = hands[seat].translate({ord(old): new, ord(new): old})
        if Counter("".join(traded)) <= DECK:
            hands, number = traded, number - 1
            yield Position(list(map(list, hands)), rng.choice([0, 1, 2, 2]), 0, rules=rules)
