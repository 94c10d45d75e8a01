import pickle

import pytest

from generator.files.yaml import parse
from generator.games.quartets.wordplay.letters import RELATIONS, SHAPES
from generator.games.quartets.wordplay.read import RULE_KINDS, read_rule
from generator.games.quartets.wordplay.rules import Vocabulary

# A rule, its members with their notes, and its near misses.
CASES = [
    ("hides: [NINE, TEN]", {"CANINE": "ca**NINE**", "HOT END": "ho**TEN**d"}, "NINE TEEN"),
    ("starts-with: [CAR, CARP]", {"CARPET": "**CARP**et", "CARD": "**CAR**d"}, "SCAR CAR"),
    ("ends-with: [ANT]", {"ANTIOXIDANT": "antioxid**ANT**"}, "ANTLER ANT"),
    ("wraps: [CAT]", {"CARPET": "**CA**rpe**T**", "COMBAT": "**C**omb**AT**"}, "CATER SCAT CAT"),
    ("joins: [EAR, DRUM, WIG]", {"EARWIG": "**EAR** + **WIG**"}, "EAR EARWIGS"),
    ("reverses: [WOLF, EWE]", {"FLOW": "flow backwards is **WOLF**"}, "FOWL EWE"),
    ("anagram-of: [HORSE]", {"SHORE": "shore rearranges to **HORSE**"}, "HORSE SHORES"),
    ("adds-first: [RACE]", {"BRACE": "b**RACE**"}, "RACER EMBRACE"),
    ("adds-last: [BOOT]", {"BOOTH": "**BOOT**h"}, "BOOST BOOTIE"),
    ("adds-letter: [BOOT]", {"BOOST": "**BOO**s**T**", "BOOTH": "**BOOT**h"}, "BOOT ROBOT"),
    ("drops-first: [WHALE]", {"HALE": "hale is a letter short of **WHALE**"}, "ALE WALE"),
    ("drops-last: [CHINA]", {"CHIN": "chin is a letter short of **CHINA**"}, "CHI CHIA"),
    ("drops-letter: [MAPLE]", {"MALE": "male is a letter short of **MAPLE**"}, "MAP MEAL"),
    ("changes-first: [BLUE]", {"CLUE": "clue is a letter off **BLUE**"}, "BLUR BLUE"),
    ("changes-last: [BLUE]", {"BLUR": "blur is a letter off **BLUE**"}, "CLUE BLUES"),
    ("changes-letter: [IRAN]", {"IRON": "iron is a letter off **IRAN**"}, "ICON RAIN IRAN"),
    ("made-of: ABCDEFG", {"CAFÉ": "**CAFE** uses no letters but a, b, c, d, e, f, g"}, "CAFES 🐝"),
    ("shape: palindrome", {"KAYAK": "**KAYAK** reads the same backwards"}, "KAYAKS I"),
    ("shape: repeated", {"MURMUR": "**MUR** + **MUR**"}, "MURMURS NOON"),
    ("shape: bookends", {"ONION": "**ON**i**ON** ends as it starts"}, "TRUST NOON"),
    ("shape: alphabetical", {"ALMOST": "A-L-M-O-S-T runs in alphabetical order"}, "ALMOND ACT"),
    ("shape: two-doubles", {"COFFEE": "co**FFEE** has two double letters"}, "COFFER BANANA"),
    ("shape: all-vowels", {"SEQUOIA": "s**E**q**UOIA** has all five vowels"}, "EQUATOR"),
    ("shape: no-vowels", {"MYTH": "**MYTH** has no A, E, I, O or U"}, "MOTH 007"),
    ("sounds-like: {WON: ONE}", {"WON": "won sounds like **ONE**"}, "WAN ONE"),
    ("said-two-ways: {TEAR: tier / tare}", {"TEAR": "tear is said **TIER / TARE**"}, "TIER"),
    ("changes-vowel: [MARS]", {"MIRS": "mirs is a vowel off **MARS**"}, "BARS MARS MSRS"),
    ("start-of: [CHINA]", {"CHIN": "chin starts **CHIN**a"}, "C CHINA HIN"),
    ("end-of: [NORWAY]", {"WAY": "way ends nor**WAY**"}, "Y NORWAY NOR"),
    ("middle-of: [TROUT]", {"ROU": "rou is the middle of t**ROU**t"}, "ROUT TROU O"),
    ("pairs: [[CAR, VAN], [PET, GO]]", {"CARGO": "**CAR** + **GO**"}, "GOCAR CARVAN CARPETS"),
    ("initials: BB", {"BIG BEN": "**B**ig **B**en", "BYE-BYE": "**B**ye **B**ye"}, "BOB BIG-BAD-BEN"),
    ("doubles: [CAN]", {"CAN": "can twice is **CAN-CAN**"}, "CANCAN"),
    ("first-word-of: [NEW ZEALAND]", {"NEW": "new as in **NEW** zealand"}, "ZEALAND"),
    ("last-word-of: [IVORY COAST]", {"COAST": "coast as in ivory **COAST**"}, "IVORY"),
    ("starts-like: {CELERY: SELL}", {"CELERY": "celery starts with the sound of **SELL**"}, "SELL"),
    ("ends-like: {TREATY: TEA}", {"TREATY": "treaty ends with the sound of **TEA**"}, "TEA"),
    ("said-as-letters: {IVY: I-V}", {"IVY": "ivy is said like the letters **I-V**"}, "IV"),
    (
        "spoonerises: {TEA SHOP: SHE TOP}",
        {"TEA SHOP": "tea shop with its first sounds swapped is **SHE TOP**"},
        "TEA",
    ),
    ("short-for: {WED: WEDNESDAY}", {"WED": "wed is short for **WEDNESDAY**"}, "WE"),
    ("translates: {PAIN: BREAD}", {"PAIN": "pain translates as **BREAD**"}, "BREAD"),
]


def rule_of(text):
    """As it comes from a fork that has read it."""
    return pickle.loads(pickle.dumps(read_rule(parse(text, "rule"))))


@pytest.mark.parametrize(("text", "members", "misses"), CASES)
def test_a_rule_explains_its_members_and_rejects_near_misses(text, members, misses):
    rule = rule_of(text)
    assert {word: rule.read(word).note for word in members} == members
    assert [word for word in misses.split() if rule.read(word)] == []
    assert set(rule.claims(Vocabulary([*members, *misses.split()], [rule]))) == set(members)


@pytest.mark.parametrize(
    ("text", "word", "note"),
    [
        ("rhymes-with: blue", "SHOE", "shoe rhymes with **BLUE**"),
        ("silent: B", "BOMB", "bom**B** has a silent b"),
        ("silent: K", "KNOCK", "**K**nock has a silent k"),
        ("silent: T", "THISTLE", "this**T**le has a silent t"),
        ("silent: H", "RHYTHM", "r**H**ythm has a silent h"),
    ],
)
def test_a_rule_of_sound_explains_listed_words_and_claims_no_others(text, word, note):
    rule = rule_of(text)
    assert rule.read(word).note == note
    assert not list(rule.claims(Vocabulary([word], [rule])))


def test_a_silent_letter_must_be_in_the_word():
    assert rule_of("silent: K").read("NIGHT") is None


def test_every_kind_and_shape_has_a_case():
    assert {text.split(":")[0] for text, _, _ in CASES} | {"rhymes-with", "silent"} == set(RULE_KINDS)
    assert {text.removeprefix("shape: ") for text, _, _ in CASES} >= set(SHAPES)


@pytest.mark.parametrize("kind", RELATIONS)
def test_the_index_finds_just_the_words_that_the_rule_reads(kind, quartets):
    rule = rule_of(f"{kind}: [CAT, RAT, PEAR, STAR, TABLE, LIVE, SPEAR, BREADS]")
    words = quartets.bank.words
    assert set(rule.claims(Vocabulary(words, [rule]))) == {word for word in words if rule.read(word)} != set()
