"""What the board maker needs beyond the compiled bank."""

from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.free_play import as_steps

FORMAT = 1


def listed_words(bank: Bank) -> dict[str, object]:
    """The words that categories list and none deals, by identity, and which of them each category lists.

    Rules are not applied to them, which would add seconds to every bake.
    """
    dealt = frozenset(bank.spellings)
    lists = {category.name: set(category.identities()) - dealt for category in bank.categories}
    words = sorted(set().union(*lists.values()))
    numbers = {word: number for number, word in enumerate(words)}
    claims = {name: as_steps(map(numbers.__getitem__, some)) for name, some in lists.items() if some}
    return {"format": FORMAT, "words": words, "claims": claims}
