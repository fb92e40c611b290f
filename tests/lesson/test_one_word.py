"""Each language keeps one word for each thing, in every message."""

import re

import pytest
from catalogues import read

from cribbage.words import LANGUAGES

# For each thing: a pattern for its word, and one for the other words that players or translators use for it.
WORDS = {
    "en": {
        "throw": (r"\bthrow", r"\bdiscard|\blay ?aways?\b"),
        "pone": (r"\bpone\b", r"non-?dealer"),
        "starter": (r"\bstarter", r"\bcut card|\bturn-?up\b|\bup-?card"),
        "crib": (r"\bcrib\b", r"\bthe box\b|\bkitty"),
        "run": (r"\bruns?\b", r"\bsequence|\ba straight\b"),
        "three of a kind": (r"three of a kind", r"pair royal|\btriplet|\btrips\b"),
        "nobs": (r"\bnobs\b", r"\bknobs?\b|\bnob\b|right jack"),
        "heels": (r"\bheels\b", r"\bnibs\b"),
        "skunk": (r"\bskunk", r"\blurch"),
        "court card": (r"court card", r"(face|picture) cards?"),
        "count": (r"\bthe count\b", r"running total"),
    },
    "ja": {
        "run": ("ラン(?!ク)", "連番|シーケンス|ストレート"),
        "suit": ("スート", "(同じ|の)マーク"),
        "dealer": ("親", "(?<!ノン)ディーラー"),
        "pone": ("子", "ノンディーラー|ポーン"),
        "throw": ("捨て札", "捨札|ディスカード"),
        "starter": ("スターター", "カットカード|スタートカード"),
        "show": ("ショウ", "ショー(?!ト)"),
        "fifteen": ("フィフティーン", "フィフティン"),
        "nobs": ("ノブ", "ノブス|ノッブ"),
        "heels": ("ヒールズ", "ニブス|ヒール(?!ズ)"),
        "go": ("ゴー(?!ル)", "パス(?!ワ)"),
        "board": ("ボード", "得点盤|得点板"),
        "computer": ("CPU", "コンピュータ"),
        "cribbage": ("クリベッジ", "クリベージ|クリビッジ"),
    },
    "ru": {
        "run": ("последовательност", r"\bстрит|\bряд(а|у|ом из|ы|ов)?\b|цепочк"),
        "flush": ("масть", "фл[еэ]ш"),
        "dealer": ("сдающ", "дилер|раздающ"),
        "pone": ("несдающ", r"понт[её]р|\bпоне?\b"),
        "starter": ("стартов", "стартер|срезанн"),
        "play": ("розыгрыш", "пеггинг"),
        "show": (r"\bпоказ\b", "вскрыти|шоу"),
        "throw": ("сброс", r"\bснос|\bснес[тл]"),
        "deal": ("сдач", "раздач"),
        "four of a kind": ("квартет", r"\bкаре\b"),
        "go": ("пропуск", r"\bпас(ую|ует)?\b"),
        "peg": ("колыш", r"\bфишк|штыр"),
        "hole": ("лунк", "отверсти|дырк"),
        "skunk": ("скунс", "сканк"),
        "cribbage": ("криббедж", "криббидж|крибедж"),
    },
}


def texts(language):
    """By its English, each message's forms without their placeholders."""
    catalogue = read("ja" if language == "en" else language)
    found = {message.id: message.id if language == "en" else message.string for message in catalogue if message.id}
    return {
        english: re.sub(r"\{\w+\}", "", forms if isinstance(forms, str) else " ".join(forms))
        for english, forms in found.items()
    }


def rivals_in(places, language):
    return [
        f"{place} says {match[0]!r} for the {thing}"
        for thing, (_, rivals) in WORDS[language].items()
        for place, text in places.items()
        if (match := re.search(rivals, text, re.IGNORECASE))
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_thing_has_one_word(language):
    places = texts(language)
    everything = "\n".join(places.values())
    assert [
        thing for thing, (word, _) in WORDS[language].items() if not re.search(word, everything, re.IGNORECASE)
    ] == []
    assert rivals_in(places, language) == []


def test_a_rival_word_is_noticed():
    assert rivals_in({"tip": "連番は順不同でランになります。"}, "ja") == ["tip says '連番' for the run"]
