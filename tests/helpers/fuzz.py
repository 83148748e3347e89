"""Damage the files of a project at random, the same way in every run."""

import random


def damaged(project, paths, scraps, *, rounds, seed):
    """Yield once for each round, with one file damaged. It is restored before the next."""
    chance = random.Random(seed)
    for _ in range(rounds):
        path = chance.choice(paths)
        text = original = project.read(path)
        for _ in range(chance.randint(1, 4)):
            starts = [0, *(n + 1 for n, letter in enumerate(text) if letter in " \n")]
            start = chance.choice(starts)
            end = start + chance.choice((0, 0, 1, 5, 30))
            text = text[:start] + chance.choice(("", *scraps)) + text[end:]
        project.write(path, text)
        yield path, text
        project.write(path, original)
