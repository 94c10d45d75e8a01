"""What the board maker needs beyond the compiled bank."""

from generator.games.quartets.bank.bank import Bank
from generator.games.quartets.free_play import as_steps

FORMAT = 1


def listed_words(bank: Bank) -> dict[str, object]:
    """The words that categories list and none deals, by identity, and which of them each category lists.

    Rules are not applied to them, which would add seconds to every bake.
    """
    lists = {category.name: category.listed for category in bank.categories}
    words = sorted(set().union(*lists.values()) - bank.spellings.keys())
    numbers = {word: number for number, word in enumerate(words)}
    steps = {
        name: as_steps(numbers[word] for word in some if word in numbers) for name, some in lists.items()
    }
    return {"format": FORMAT, "words": words, "claims": {name: it for name, it in steps.items() if it}}
