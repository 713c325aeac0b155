"""Time ``arrange`` beside ``sorted`` on the same random faces."""

import random
import timeit

from cardwise import arrange

WORK = {
    "sorted(faces)": lambda faces, text: sorted(faces),
    "arrange(faces)": lambda faces, text: arrange(faces),
    "arrange(faces).faces": lambda faces, text: arrange(faces).faces,
    "arrange(text)": lambda faces, text: arrange(text),
}


def best_times(size, rounds=15):
    """Seconds a call, the best of interleaved rounds over several lists."""
    rng = random.Random(size)
    lists = [rng.choices(range(1, 14), k=size) for _ in range(max(1, min(200, 20_000 // size)))]
    inputs = [(faces, " ".join(map(str, faces))) for faces in lists]
    best = dict.fromkeys(WORK, float("inf"))
    for _ in range(rounds):
        for name, work in WORK.items():
            seconds = timeit.timeit(lambda work=work: [work(*each) for each in inputs], number=1)
            best[name] = min(best[name], seconds / len(inputs))
    return best


def main():
    print(f"{'faces':>9}", *(f"{name:>22}" for name in WORK))
    for size in (10, 30, 100, 1000, 10_000, 1_000_000):
        times = best_times(size).values()
        print(f"{size:>9,}", *(f"{seconds * 1e6:>19,.1f} µs" for seconds in times))


if __name__ == "__main__":
    main()
