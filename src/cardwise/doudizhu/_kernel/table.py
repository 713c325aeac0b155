"""Known results, which also answer every position that they dominate.

Positions of the same forms share a bucket: the forms, a word of counts, then the landlord's wins
from the front and losses from the back. A win holds the facts that favoured the landlord and a
loss those that did not, so either applies to any position that has all of its bits. Whole keys
are compared; the hash only finds the bucket. A guess has a few more bits: the loser's narrowness.

Readers take no lock. A writer finishes an entry or a bucket before it publishes it, and never
reuses the space of a bucket that it has outgrown.
"""

import mmap
from array import array
from contextlib import suppress
from typing import Any

import cython

if not cython.compiled:
    from cardwise.doudizhu._kernel.atomics import read_fence, test_and_set, write_fence
    from cardwise.doudizhu._kernel.bits import ONES, WORD, mix, size, zeros
    from cardwise.doudizhu._kernel.keys import FORM_WORDS, Keys
    from cardwise.doudizhu._kernel.leeway import NARROWEST
    from cardwise.doudizhu._kernel.results import GUESSED, UNKNOWN, barred

HEADER = 4  # the forms, then four 16-bit counts: losses, wins, room for entries, words in each
MOST_ENTRIES = 4096
LOW_HALF = 0xFFFFFFFF


def field(counts: int, which: int) -> int:
    return counts >> 16 * which & 0xFFFF


def mark_of(first: int, second: int, third: int) -> int:
    """A 32-bit hash of the forms."""
    return mix(mix(mix(0, first), second), third) >> 32


def bucket_of(entry: int) -> int:
    return entry & LOW_HALF


def allocate(words: int) -> Any:
    """Zeroed words. The system maps a large block only as it is touched."""
    if words < 1 << 15:
        return zeros("Q", words)
    block = mmap.mmap(-1, 8 * words, access=mmap.ACCESS_COPY)
    if hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):  # only a hint, which some kernels refuse
            block.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(block).cast("Q")


class Table:
    """An index of `hash << 32 | bucket` at the start of `words`, and the buckets after it."""

    def __init__(self, words: int) -> None:
        self.words: array[int] = allocate(words)
        self.slots = words // 8
        self.top = self.slots
        self.vacant = self.slots * 5 // 8
        self.busy = 0
        self.full = False

    def probe(self, keys: Keys, landlord_narrow: int, peasants_narrow: int) -> int:
        """The landlord's result, or UNKNOWN. A side that is narrow accepts a guess that it lost."""
        bucket = self.find(keys.words[0], keys.words[1], keys.words[2])
        if bucket < 0:
            return UNKNOWN
        counts, width = self.words[bucket + FORM_WORDS], keys.width
        read_fence()
        keys.favour(1, peasants_narrow)
        newest = bucket + HEADER + width * (field(counts, 1) - 1)
        known = self.search(keys, newest, -width, field(counts, 1))
        if known != UNKNOWN:
            return known
        keys.favour(0, landlord_narrow)
        return self.search(keys, self.first_entry(bucket, counts, 0), width, field(counts, 0))

    def search(self, keys: Keys, at: int, step: int, entries: int) -> int:
        missing = keys.words[FORM_WORDS] ^ WORD
        for _ in range(entries):
            if not self.words[at] & missing:
                for i in range(1, keys.width):
                    if self.words[at + i] & ~keys.words[FORM_WORDS + i]:
                        break
                else:
                    return self.result_at(keys, at)
            at += step
        return UNKNOWN

    def result_at(self, keys: Keys, at: int) -> int:
        result = keys.winner | (GUESSED if self.words[at] & NARROWEST else 0)
        if keys.winner and keys.second >= 0:
            result |= barred(keys.bar_in(self.words[at + keys.bar_word]))
        return result

    def find(self, first: int, second: int, third: int) -> int:
        """The bucket for these forms, or -1."""
        mark = mark_of(first, second, third)
        slot = mark * self.slots >> 32
        while True:
            entry = self.words[slot]
            if not entry:
                return -1
            read_fence()
            bucket = bucket_of(entry)
            if (
                entry >> 32 == mark
                and self.words[bucket] == first
                and self.words[bucket + 1] == second
                and self.words[bucket + 2] == third
            ):
                return bucket
            slot = slot + 1 if slot + 1 < self.slots else 0

    def store(self, keys: Keys) -> None:
        """Record a win for the side that the keys favour. Sets `full` if there is no room."""
        for _ in range(1000):  # rather lose an entry than wait for a thread that is not running
            if not test_and_set(cython.address(self.busy)):
                self.insert(keys)
                write_fence()
                self.busy = 0
                return

    def insert(self, keys: Keys) -> None:
        bucket = old = self.find(keys.words[0], keys.words[1], keys.words[2])
        width, won = keys.width, keys.winner
        counts = self.words[old + FORM_WORDS] if old >= 0 else 0
        if old >= 0 and self.improve(keys, self.first_entry(old, counts, won), field(counts, won)):
            return
        if field(counts, 0) + field(counts, 1) == field(counts, 2):
            room = min(max(2 * field(counts, 2), 2), MOST_ENTRIES)
            bucket = self.carve(keys.words[0], keys.words[1], keys.words[2], room, width)
            if bucket < 0:
                return
            if old >= 0:
                self.copy_entries(bucket, self, old, counts)
            counts = self.words[bucket + FORM_WORDS]
        counts += 0x10000 if won else 1
        at = self.first_entry(bucket, counts, won) + won * width * (field(counts, 1) - 1)
        for i in range(width):
            self.words[at + i] = keys.words[FORM_WORDS + i]
        write_fence()
        self.words[bucket + FORM_WORDS] = counts
        if bucket != old:
            self.publish(bucket, old)

    def first_entry(self, bucket: int, counts: int, won: int) -> int:
        skipped = 0 if won else field(counts, 2) - field(counts, 0)
        return bucket + HEADER + skipped * field(counts, 3)

    def improve(self, keys: Keys, at: int, entries: int) -> bool:
        """Overwrite an entry that the new one covers. Half done, it is covered too, so true."""
        for _ in range(entries):
            for i in range(keys.width):
                if keys.words[FORM_WORDS + i] & ~self.words[at + i]:
                    break
            else:
                for i in range(keys.width):
                    self.words[at + i] = keys.words[FORM_WORDS + i]
                return True
            at += keys.width
        return False

    def carve(self, first: int, second: int, third: int, room: int, width: int) -> int:
        """A new, empty and unpublished bucket, or -1."""
        bucket = self.top
        if not self.vacant or bucket + HEADER + room * width > len(self.words):
            self.full = True
            return -1
        self.top += HEADER + room * width
        self.words[bucket], self.words[bucket + 1], self.words[bucket + 2] = first, second, third
        counts = width << 16 | room
        self.words[bucket + FORM_WORDS] = counts << 32
        return bucket

    def copy_entries(self, bucket: int, source: "Table", old: int, counts: int) -> None:
        """Fill a new bucket from an old one; at the size limit, with its newer half."""
        width, crowded = field(counts, 3), field(counts, 0) + field(counts, 1) == MOST_ENTRIES
        for won in range(2):
            kept = field(counts, won) >> crowded
            self.words[bucket + FORM_WORDS] += kept << 16 * won
            at = self.first_entry(bucket, self.words[bucket + FORM_WORDS], won)
            start = source.first_entry(old, counts, won) + won * width * (field(counts, 1) - kept)
            for i in range(kept * width):
                self.words[at + i] = source.words[start + i]

    def publish(self, bucket: int, old: int) -> None:
        mark = mark_of(self.words[bucket], self.words[bucket + 1], self.words[bucket + 2])
        slot = mark * self.slots >> 32
        while self.words[slot] and bucket_of(self.words[slot]) != old:
            slot = slot + 1 if slot + 1 < self.slots else 0
        self.vacant -= old < 0
        write_fence()
        self.words[slot] = mark << 32 | bucket

    def renewed(self, words: int) -> "Table":
        """A table of this size with what is known here, as far as that fills half of it.

        The results for the most cards stay, since they took the most work.
        """
        table, fewest = Table(words), 0
        if words < 2 * len(self.words):
            fewest = self.middle_size() + 1
        for slot in range(self.slots):
            old = bucket_of(self.words[slot])
            read_fence()
            if not old or self.cards_in(old) < fewest:
                continue
            counts = self.words[old + FORM_WORDS]
            read_fence()
            first, second, third = self.words[old], self.words[old + 1], self.words[old + 2]
            bucket = table.carve(first, second, third, field(counts, 2), field(counts, 3))
            if bucket >= 0:
                table.copy_entries(bucket, self, old, counts)
                table.publish(bucket, -1)
        return table

    def middle_size(self) -> int:
        """The median number of cards, from a sample of the buckets."""
        buckets = [bucket_of(self.words[slot]) for slot in range(min(self.slots, 4096))]
        read_fence()
        sizes = sorted([self.cards_in(bucket) for bucket in buckets if bucket])
        return sizes[len(sizes) // 2] if sizes else 99

    def cards_in(self, bucket: int) -> int:
        cards = 0
        for i in range(FORM_WORDS):
            cards += size(self.words[bucket + i] >> 4 & ONES * 7)
        return cards
