"""After any runs, edits, deletions and wrong dates, every released day can be had, under its number."""

import shutil
import tempfile
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import yaml
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from generator import pipeline
from generator.bake.data import decode_month
from generator.errors import InputError
from tests.sites import TODAY, small_site

GAME = "quad-word"
AHEAD = 12
WRONG_BY = st.sampled_from([0, 0, -20, -365, 400])


class Operator(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.site = small_site(Path(tempfile.mkdtemp()))
        self.site.append("fourfold.yaml", f"dailies: [{GAME}]\n")
        self.real = TODAY + timedelta(15)
        pipeline.year(self.site.root, self.real, AHEAD)
        self.first = self.site.first_number(GAME)
        self.released = set()
        """Each date and set of answers that a player could have had."""
        self.started_again = False

    def teardown(self):
        self.run(pipeline.recover, self.real)
        self.run(pipeline.year, self.real, AHEAD, real_date=self.real)
        assert {day for day, _ in self.released} <= self.baked().keys()
        assert self.site.first_number(GAME) == self.first
        shutil.rmtree(self.site.root)

    def run(self, command, *arguments, **options):
        with suppress(InputError):
            command(self.site.root, *arguments, **options)

    def baked(self):
        months = (self.site.root / "dist/data" / GAME).glob("????-??.json")
        return {day: it for path in months for day, it in decode_month(path.read_bytes()).items()}

    def months(self):
        return sorted((self.site.root / "puzzles" / GAME).glob("*.yaml"))

    @rule(days=st.integers(1, 9))
    def wait(self, days):
        self.real += timedelta(days)

    @rule(wrong=WRONG_BY, fresh=st.booleans(), force=st.booleans())
    def year(self, wrong, fresh, force):
        self.run(
            pipeline.year, self.real + timedelta(wrong), AHEAD, fresh=fresh, force=force, real_date=self.real
        )

    @rule(wrong=WRONG_BY, force=st.booleans())
    def bake(self, wrong, force):
        self.run(pipeline.bake, self.real + timedelta(wrong), force=force, real_date=self.real)

    @rule(offset=st.integers(-3, 5), force=st.booleans())
    def redraw(self, offset, force):
        self.run(pipeline.redraw, self.real, self.real + timedelta(offset), force=force)

    @precondition(lambda self: self.months())
    @rule(offset=st.sampled_from([-365, -1, 0, 4]))
    def edit(self, offset):
        self.site.put(GAME, self.real + timedelta(offset), {"answers": ["CRANE", "MOIST", "BLUFF", "WIDEN"]})

    @precondition(lambda self: self.months())
    @rule(which=st.sampled_from([0, -1]))
    def delete_a_month(self, which):
        self.months()[which].unlink()

    @rule()
    def delete_the_ledger(self):
        shutil.rmtree(self.site.root / "puzzles", ignore_errors=True)
        self.started_again = True

    @rule()
    def recover(self):
        self.run(pipeline.recover, self.real)

    @invariant()
    def every_released_day_has_a_copy(self):
        baked = {(day, tuple(it["answers"])) for day, it in self.baked().items()}
        stored = {
            (day, tuple(it["answers"]))
            for path in self.site.root.glob(f"*/{GAME}/*.yaml")
            for day, it in (yaml.load(path.read_bytes(), yaml.CSafeLoader)["days"] or {}).items()
        }
        assert self.released <= baked | stored
        self.released |= {
            (day, answers) for day, answers in baked if self.first <= day <= self.real + timedelta(2)
        }

    @invariant()
    def numbers_hold_unless_the_site_was_started_again(self):
        assert self.started_again or self.site.first_number(GAME) == self.first


TestOperator = Operator.TestCase
TestOperator.settings = settings(max_examples=20, stateful_step_count=10)
