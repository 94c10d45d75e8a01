"""Both games, played to the end in WebKit and Firefox."""

from tests.browser.sample import ANSWERS, GROUPS, MISSES, ONE_AWAY, WRONG


def test_quad_word_is_won_across_a_reload(visitor):
    visitor.open("quad-word/")
    for key in [*"SLATE", "Enter"]:
        visitor.click(f'[data-key="{key}"]')
    visitor.sees("8 guesses left")
    visitor.open("quad-word/").type(*ANSWERS)
    visitor.sees("Solved in 5")
    visitor.sees("Streak: 1 day")
    visitor.click("#open-review")
    visitor.sees("Each board began with")


def test_quartets_is_won_across_a_reload(visitor):
    visitor.open("quartets/").submit(ONE_AWAY)
    visitor.sees("One away")
    visitor.open("quartets/").submit(*GROUPS)
    visitor.sees("Streak: 1 day")
    visitor.click("#open-review")
    visitor.sees("Did you see the decoy?")


def test_after_one_visit_both_games_play_to_the_end_offline(visitor, host):
    visitor.open().wait_until_installed()
    host.is_down = True
    visitor.open("quad-word/").type(*MISSES)
    visitor.sees("Out of guesses")
    visitor.open("quartets/#day=2027-03-02").submit(*WRONG)
    visitor.sees("Too many mistakes")
    visitor.sees("No. 2 ")
