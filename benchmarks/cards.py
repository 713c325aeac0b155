"""Time card values on random deals, beside treys and collections.Counter where they do the same."""

import subprocess
import sys
import timeit
from collections import Counter

import treys

from cardwise import Deck, Hand
from cardwise.cards import SYMBOLS

DEALS = 200
WORK = [  # what, ours, and the peer's way if there is one
    ("read 7 cards", "Hand(text)", "[treys.Card.new(card) for card in text.split()]"),
    ("read 17 ranks", "Hand(letters)", "Counter(letters)"),
    ("hand - play", "hand - play", "held - played"),
    ("play <= hand", "play <= hand", "played <= held"),
    ("hand.pick(play)", "hand.pick(play)", None),
    ("Hand.from_mask", "Hand.from_mask(mask)", None),
    ("write 7 cards", "SYMBOLS.format(seven)", "treys.Card.ints_to_pretty_str(numbers)"),
    ("shuffle and draw 7", "Deck.standard().shuffled().draw(7)", "treys.Deck().draw(7)"),
]
NAMES = "text, letters, hand, play, held, played, mask, seven, numbers"


def inputs(seed):
    cards = Deck.standard().shuffled(seed).cards
    text = " ".join(map(str, cards[:7]))
    letters = "".join(card.rank.letter for card in cards[:17])
    hand, play = Hand(cards[:17]), Hand(list(letters[:4]))
    numbers = [treys.Card.new(card) for card in text.split()]
    held, played = Counter(letters), Counter(letters[:4])
    return text, letters, hand, play, held, played, hand.mask, Hand(text), numbers


def import_seconds(module):
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def main():
    rounds = [(import_seconds("cardwise"), import_seconds("attrs")) for _ in range(15)]
    best = [min(times) * 1e3 for times in zip(*rounds, strict=True)]
    print(f"{'import':20}", *(f"{ms:>9.1f} ms" for ms in best), "import attrs")
    deals = [inputs(seed) for seed in range(DEALS)]
    scope = {"Counter": Counter, "Deck": Deck, "Hand": Hand, "SYMBOLS": SYMBOLS, "treys": treys}
    for what, *ways in WORK:
        loops = [f"for {NAMES} in deals: {way}" for way in ways if way]
        timers = [timeit.Timer(loop, globals=scope | {"deals": deals}) for loop in loops]
        rounds = [[timer.timeit(1) for timer in timers] for _ in range(30)]
        best = [min(times) / DEALS * 1e9 for times in zip(*rounds, strict=True)]
        print(f"{what:20}", *(f"{ns:>9,.0f} ns" for ns in best), ways[1] or "")


if __name__ == "__main__":
    main()
