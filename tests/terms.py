"""The game's terms, as each language writes them."""

import re

LANGUAGES = ("en", "ja", "ru")

# A pattern for each language, in that order. Russian has no special word for the count, and its flush is the ordinary
# word for a suit, so those two are recognised only as they are written when named.
TERMS = {
    "peg": (r"\bpeg", "ペグ", "колыш"),
    "fifteen": (r"\bfifteen", "フィフティーン", "пятнадцат"),
    "pair": (r"\bpairs?\b", "ペア", r"\bпар(а|ы|у|е|ой)?\b"),
    "of-a-kind": (r"of a kind", "スリーカード|フォーカード", r"\bтройк|квартет"),
    "run": (r"\bruns?\b", "ラン(?!ク)", "последовательност"),
    "flush": (r"\bflush", "フラッシュ", r"«масть»|(?-i:(?<![.\w] )Масть\b)"),
    "nobs": (r"\bnobs\b", "ノブ", "вальтов"),
    "heels": (r"\bheels\b", "ヒールズ", r"стартов\w+ валет"),
    "starter": (r"\bstarter", "スターター", r"стартов(ая|ой|ую)"),
    "throw": (r"\bthr[oe]w", "捨て", r"сбр[оа]с|сброш"),
    "crib": (r"\bcrib\b", "クリブ", r"\bкриб(?!б)"),
    "dealer": (r"\bdealer", "親", r"\bсдающ"),
    "pone": (r"\bpone\b", "子", "несдающ"),
    "play": (r"\bthe play\b", "ペギング", "розыгрыш"),
    "count": (r"\bthe count\b|(?-i:\bCount\b)", "カウント", r"\*\*сумма\*\*"),
    "go": (r"\bgo\b", "ゴー", r"пропуск"),
    "show": (r"\bthe show\b", "ショウ", r"\bпоказ[аеу]?\b"),
    "skunk": (r"\bskunk", "スカンク", "скунс"),
    "double-skunk": (r"\bdouble skunk", "ダブルスカンク", r"двойн\w+ скунс"),
    # No chapter explains these, so none may use them.
    "claim": (r"\bclaim", "申告", "заяв"),
    "muggins": (r"muggins", "マギンズ", "прозевал"),
    "nineteen": (r"nineteen", "ナインティーン", "девятнадцать"),
    "lead": (r"\bleads?\b", "リード", r"\bзаход"),
    "cut": (r"\bcuts?\b", "カット", r"\bснима"),
}


def first_uses(text, language):
    """Where in the text each term first appears."""
    found = {term: re.search(words[LANGUAGES.index(language)], text, re.IGNORECASE) for term, words in TERMS.items()}
    return {term: match.start() for term, match in found.items() if match}
