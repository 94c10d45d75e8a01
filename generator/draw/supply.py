"""Says at once, before any drawing, if the bank or the lists are too small for what is asked."""

from collections.abc import Iterator

from generator.errors import Place, Problem, Problems
from generator.quad_word.puzzle import BOARDS
from generator.quartets.board import GROUP_SIZE
from generator.quartets.spacing import Supply, supplies
from generator.reading import categories, wordlists
from generator.sources import Sources


def require_supply(sources: Sources) -> None:
    Problems(list(_empty(sources)) or _short(sources)).raise_any()


def _empty(sources: Sources) -> Iterator[Problem]:
    for level, dealable in sources.bank.levels.items():
        if not dealable:
            cause = f"The {level} level has no category with {GROUP_SIZE} playable words."
            yield Problem(
                Place(f"{categories.FOLDER}/{level}"), cause, "Add one: every board has each level."
            )
    if len(sources.lists.answers) < BOARDS:
        cause = f"This has {len(sources.lists.answers)} unblocked words, and a day needs {BOARDS}."
        yield Problem(Place(f"{wordlists.FOLDER}/answers.txt"), cause, "Add more.")


def _short(sources: Sources) -> Iterator[Problem]:
    settings = sources.settings
    answers = Supply("the answer list", len(sources.lists.answers), "words", BOARDS)
    stock = supplies(sources.bank, sources.policy.least_traps) | {"answer": [answers]}
    affordable = sources.affordable_spacing
    for kind, rest in settings.spacing.items():
        for supply in stock.get(kind, ()):
            if (short := supply.needed_for(rest) - supply.has) > 0:
                yield Problem(
                    settings.places[kind],
                    f"A {kind} spacing of {rest} days needs {supply.needed_for(rest):,} {supply.of}, "
                    f"and {supply.where} has {supply.has:,}: it is short by {short:,}.",
                    f"Add more, or lower `spacing: {kind}` to {affordable[kind]}, its default here.",
                )
    if settings.traps and not sources.bank.herrings:
        cause = "No two categories of different levels share a word, so no board can have a trap."
        yield Problem(settings.places["traps"], cause, "Add words of two senses, or remove `traps`.")
