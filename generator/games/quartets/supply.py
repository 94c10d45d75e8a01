"""Is the bank large enough? For what the settings ask, it must be; for the defaults, it is only warned of."""

from collections.abc import Iterator

from generator.core.errors import Place, Problem
from generator.core.settings import Settings
from generator.core.words import counted
from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.bank.read import FOLDER
from generator.games.quartets.board import GROUP_SIZE
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.compose.spacing import ENOUGH_SPACING, FULL_TRAPS, default_spacing, supplies


def shortages(bank: Bank, policy: Policy, settings: Settings) -> Iterator[Problem]:
    if empty := [level for level, dealable in bank.levels.items() if not dealable]:
        for level in empty:
            cause = f"The {level} level has no category with {GROUP_SIZE} playable words."
            yield Problem(Place(f"{FOLDER}/{level}"), cause, "Add one: every board has each level.")
        return
    stock, usual = supplies(bank, policy.least_traps), default_spacing(bank)
    for kind, rest in settings.spacing.items():
        for supply in stock.get(kind, ()):
            yield from supply.shortage(kind, rest, settings.places[kind], usual[kind])
    if settings.of_games.get("traps") and not bank.herrings:
        cause = "No two categories of different levels share a word, so no board can have a trap."
        yield Problem(settings.places["traps"], cause, "Add words of two senses, or remove `traps`.")


def lowered_defaults(policy: Policy, settings: Settings) -> Iterator[str]:
    """What a small bank has cost, in words."""
    for kind, rest in ENOUGH_SPACING.items():
        if kind not in settings.spacing and policy.spacing[kind] < rest:
            yield f"the {kind} spacing is {counted(policy.spacing[kind], 'day')}, not {rest}"
    if "traps" not in settings.of_games and not policy.least_traps:
        yield f"a board may have fewer than {FULL_TRAPS} traps"
