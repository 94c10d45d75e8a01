"""Quad Word as the rest of Fourfold sees it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Self

from markupsafe import Markup

from generator.core.calendar import WEEKDAYS
from generator.core.chance import Chance
from generator.core.charts import Chart, histogram
from generator.core.day import Day, Entry, Subject
from generator.core.errors import Place, Problem
from generator.core.findings import WARNING, Finding
from generator.core.game import Examination, Game
from generator.core.settings import Daily, Settings
from generator.core.supply import Supply
from generator.core.usage import UsageHistory
from generator.core.words import counted
from generator.files.wordlists import FOLDER
from generator.games.quad_word.choose import choose, poor_guesses
from generator.games.quad_word.fairness import win_chance
from generator.games.quad_word.lists import Lists
from generator.games.quad_word.modes import MODES, QuadMode
from generator.games.quad_word.puzzle import BOARDS, CODEC, Quad
from generator.games.quad_word.revise import with_another_answer
from generator.games.quad_word.solver import solve
from generator.games.quad_word.upgrade import merge_lists

FULL_REST = 365
COMFORT = 0.8
"""The share of a list that may be resting under the default spacing."""
ANSWERS = Place(f"{FOLDER}/answers.txt")


@dataclass
class QuadWord(Game[Quad]):
    id = "quad-word"
    name = "Quad Word"
    modes = MODES
    codec = CODEC
    score = "guesses taken"
    examining = "Playing"
    spacings = ("answer",)
    days_apart = 7
    codes = ("unfair",)
    folders = (FOLDER,)
    upgrade = staticmethod(merge_lists)

    mode: QuadMode
    lists: Lists
    pool: Sequence[str]
    site: Settings
    _win_chances: dict[Quad, float] = field(default_factory=dict, init=False)

    @classmethod
    def load(cls, root: Path, settings: Settings, dailies: Sequence[Daily]) -> list[Self]:
        lists = Lists.read(root)
        games = []
        for daily in dailies:
            mode = daily.mode
            assert isinstance(mode, QuadMode)
            pool = lists.pool(mode)
            affordable = _affordable_rest(len(pool), daily, siblings=len(dailies) - 1)
            rest = settings.spacing.get("answer", min(FULL_REST, affordable))
            if mode.answers in lists.subsets:
                rest = min(rest, affordable)
            games.append(cls(daily, lists.blocked, {"answer": rest}, mode, lists, pool, settings))
        return games

    def shortages(self) -> Iterator[Problem]:
        has = len(self.lists.answers)
        if has < BOARDS:
            yield Problem(ANSWERS, f"This has {has} unblocked words, and a day needs {BOARDS}.", "Add more.")
        elif rest := self.site.spacing.get("answer"):
            usual = min(FULL_REST, _affordable_rest(has, self.daily))
            supply = Supply("the answer list", has, "words", BOARDS)
            yield from supply.shortage("answer", rest, self.site.places["answer"], usual)

    def check_supply(self) -> Iterator[Finding]:
        """The easier and harder lists are meant to be short, so only the whole list is warned of."""
        rest = self.spacing["answer"]
        if (
            "answer" not in self.site.spacing
            and rest < FULL_REST
            and self.mode.answers not in self.lists.subsets
        ):
            cause = (
                f"The answer list is small, so the answer spacing is {counted(rest, 'day')}, not {FULL_REST}."
            )
            cure = "Add to it, or acknowledge this."
            yield Finding(WARNING, "small-supply", self.daily.id, None, ANSWERS, cause, cure)

    def draw(self, day: date, history: UsageHistory, chance: Chance, avoid: Collection[str]) -> Quad:
        return choose(self.pool, self.lists.matrix, self.mode, self._wait(day, history, avoid), chance)

    def prepare(self, puzzle: Quad) -> None:
        self._win_chance(puzzle)

    def draw_part(
        self,
        puzzle: Quad,
        words: Sequence[str],
        day: date,
        history: UsageHistory,
        chance: Chance,
        avoid: Collection[str],
    ) -> Quad | None:
        others = chance.shuffled(word for word in self.pool if word not in (*puzzle.words, *puzzle.given))
        others.sort(key=self._wait(day, history, avoid))
        quad = Quad(puzzle.words, given=self._given(puzzle))
        return with_another_answer(quad, words[0], others, self.lists.matrix, self.mode)

    def withdrawn(self, puzzle: Quad) -> str | None:
        gone = [word for word in (*puzzle.words, *puzzle.given) if word not in self.lists.answers]
        return f"{gone[0]} is no longer an answer" if gone else None

    def examine(self, subject: Subject[Quad]) -> Examination:
        wins, fair = self._win_chance(subject.day.puzzle), self.mode.fair
        if wins >= fair or subject.past:
            return Examination(win_chance=wins)
        cause = f"The simulated player wins it {wins:.1%} of the time; {fair:.0%} is fair."
        return Examination([subject.warning("unfair", cause)], win_chance=wins)

    def describe(self, day: Day[Quad], examined: Examination) -> Iterator[str]:
        quad, wins = self._explained(day), examined.win_chance or 0
        yield ", ".join(quad.words)
        if quad.given:
            yield f"Already played: {', '.join(quad.given)}."
        yield f"Par {len(quad.line)}: {', '.join(quad.line)}."
        verdict = ", which is unfair" if wins < self.mode.fair else ""
        yield f"The simulated player wins {wins:.0%} of the time{verdict}."

    def report_day(self, day: Day[Quad], examined: Examination) -> Markup:
        _, *lines = self.describe(day, examined)
        tiles = Markup(" ").join(Markup('<span class="tile">{}</span>').format(it) for it in day.puzzle.words)
        paragraphs = Markup().join(Markup("<p>{}</p>").format(line) for line in lines)
        return Markup('<div class="quad">{}</div>{}').format(tiles, paragraphs)

    def charts(self, days: Sequence[tuple[Day[Quad], Examination]]) -> Iterator[Chart]:
        name = self.daily.name
        pars = (len(self._explained(day).line) for day, _ in days)
        wins = (int((examined.win_chance or 0) * 100) for _, examined in days)
        yield Chart(f"{name} par", "Days, by the solver's guesses", histogram(pars))
        yield Chart(f"{name} fairness", "Days, by the simulated player's wins in 100", histogram(wins, 5, 95))

    def published(self, day: Day[Quad]) -> Entry:
        rules = self.mode.for_browser()
        extras = {"mode": rules, "meanings": self.lists.unlisted_meanings(day.puzzle.words)}
        return CODEC.entry(self._explained(day)) | {key: value for key, value in extras.items() if value}

    def data_files(self) -> Mapping[str, object]:
        return self.lists.data_files()

    def notices(self) -> Mapping[str, str]:
        return self.lists.notices

    def _wait(self, day: date, history: UsageHistory, avoid: Collection[str]) -> Callable[[str], int]:
        """Tells how many more days a word should rest."""

        def wait(word: str) -> int:
            gap = -1 if word in avoid else history.gap(day, "answer", word)
            return max(0, self.spacing["answer"] + 1 - gap)

        return wait

    def _win_chance(self, quad: Quad) -> float:
        if quad not in self._win_chances:
            self._win_chances[quad] = win_chance(quad.words, self.lists.matrix, self.mode, self._given(quad))
        return self._win_chances[quad]

    def _given(self, quad: Quad) -> tuple[str, ...]:
        """As many guesses as the mode plays for the player. A day written by hand need not list them."""
        if len(quad.given) >= self.mode.given:
            return quad.given[: self.mode.given]
        return poor_guesses(quad.words, self.lists.matrix, self.mode, Chance(*quad.words))

    def _explained(self, day: Day[Quad]) -> Quad:
        """The line as drawn, so that par stays put, unless the day is by hand or it has a blocked word."""
        quad = day.puzzle
        if not day.by_hand and self.lists.blocked.isdisjoint(set(quad.line) - set(quad.words)):
            return quad
        given = self._given(quad)
        return Quad(quad.words, solve(quad.words, self.lists.matrix, self.mode, given), given)


def _affordable_rest(words: int, daily: Daily, siblings: int = 0) -> int:
    """The days that a pool of words can comfortably rest, while other dailies hold some for a week."""
    puzzles = COMFORT * (words // BOARDS - 1) - siblings * QuadWord.days_apart
    return max(0, int(puzzles)) * len(WEEKDAYS) // len(daily.weekdays)
