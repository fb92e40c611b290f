"""Each language keeps one word for each thing, in every locale file and in the help."""

import re

import pytest
from terms import LANGUAGES, forms, messages

from cribbage.site.tools import WEB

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
    found = {key: re.sub(r"\{\w+\}", "", " ".join(forms(message))) for key, message in messages(language).items()}
    help_page = re.sub(r"<[^>]+>", "", (WEB / "help" / f"{language}.html").read_text("utf-8"))
    return found | {f"help, line {number}": line for number, line in enumerate(help_page.splitlines(), 1)}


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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_names_each_combination_as_the_table_does(language):
    page = (WEB / "help" / f"{language}.html").read_text("utf-8")
    captions = dict(re.findall(r'data-example="(?:show|play)-(.+?)"><p><b>(.+?)</b>', page))
    del captions["together"]
    words = messages(language)
    assert [kind for kind, caption in captions.items() if not caption.startswith(words[f"combination.{kind}"])] == []
