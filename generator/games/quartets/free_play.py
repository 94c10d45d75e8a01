"""The bank and the policy, as the browser gets them for free play."""

from collections import defaultdict
from collections.abc import Iterable
from operator import sub

from generator.games.quartets.bank.bank import Category
from generator.games.quartets.bank.homes import Homes
from generator.games.quartets.board import fits_a_tile
from generator.games.quartets.compose.policy import Policy
from generator.games.quartets.proof.difficulty import points

FORMAT = 2


def as_steps(numbers: Iterable[int]) -> list[int]:
    """The step from each of some numbers to the next, in order from 0: small numbers compress well."""
    ordered = sorted(numbers)
    return list(map(sub, ordered, [0, *ordered]))


def compiled_bank(homes: Homes, policy: Policy) -> dict[str, object]:
    """Every claim is worked out, so the browser needs no rule, stem or blocked list of its own."""
    bank = homes.bank
    numbers = {word: number for number, word in enumerate(bank.words)}

    def steps(words: Iterable[str]) -> list[int]:
        return as_steps(map(numbers.__getitem__, words))

    def compiled(category: Category) -> dict[str, object]:
        words = () if category.retired else bank.playable[category]
        others = bank.claims[category].difference(words)
        taken = () if category.retired or not category.rule else set(filter(category.rule.takes, others))
        return {
            "name": category.name,
            "level": category.level,
            "retired": category.retired,
            "showy": category.showy,
            "words": steps(words),
            "taken": steps(taken),
            "also": steps(others.difference(taken)),
            "giveaways": steps(bank.giveaways.get(category, ())),
            "kind": category.rule and category.rule.kind,
            "readings": [category.readings[word] for word in words] if category.rule else [],
            "byMeaning": category.by_meaning,
            "decidedByRule": category.decided_by_rule,
            "points": points(category) if category.level == "purple" else 0,
        }

    columns: dict[str, list[object]] = defaultdict(list)  # These compress a tenth better than rows.
    for category in bank.categories:
        for key, value in compiled(category).items():
            columns[key].append(value)
    return {
        "format": FORMAT,
        "policy": {
            "spacing": dict(policy.spacing),
            "traps": policy.traps,
            "leastTraps": policy.least_traps,
            "decoyTraps": policy.decoy_traps,
            "decoyShare": policy.decoy_share,
            "week": policy.week,
        },
        "words": bank.words,
        "kin": [steps(bank.kin[word] - {word}) for word in bank.words],
        "long": steps(word for word in bank.words if not fits_a_tile(word)),
        "categories": columns,
    }
