"""What people call cards and the parts of a position, in English, Japanese and Russian.

Spellings are parted by commas. A space in one stands for any spaces or hyphens, or none. Case doesn't matter, ё is е,
and hiragana is katakana.
"""

RANK_NAMES = {
    "A": "ace, one, an ace, エース, туз",
    "2": "two, deuce, a two, a deuce, двойка, двойку, два",
    "3": "three, trey, a three, тройка, тройку, три",
    "4": "four, a four, четверка, четверку, четыре",
    "5": "five, a five, пятерка, пятерку, пять",
    "6": "six, a six, шестерка, шестерку, шесть",
    "7": "seven, a seven, семерка, семерку, семь",
    "8": "eight, an eight, восьмерка, восьмерку, восемь",
    "9": "nine, a nine, девятка, девятку, девять",
    "T": "ten, a ten, десятка, десятку, десять",
    "J": "jack, knave, a jack, ジャック, валет",
    "Q": "queen, a queen, クイーン, クィーン, дама, даму",
    "K": "king, a king, キング, король",
    "X": "ten card, face card, картинка",
}
# Each follows one of `HOW_MANY`: "two fives".
RANK_PLURALS = {
    "A": "aces, туза",
    "2": "twos, deuces, двойки",
    "3": "threes, тройки",
    "4": "fours, четверки",
    "5": "fives, пятерки",
    "6": "sixes, шестерки",
    "7": "sevens, семерки",
    "8": "eights, восьмерки",
    "9": "nines, девятки",
    "T": "tens, десятки",
    "J": "jacks, валета, вальта",
    "Q": "queens, дамы",
    "K": "kings, короля",
}
HOW_MANY = {2: "two, pair of, a pair of, два, две", 3: "three, три", 4: "four, четыре"}

SUIT_NAMES = {
    "C": "♣, ♧, clubs, club, треф, трефы, трефа, трефей, крести, крестей",
    "D": "♦, ♢, diamonds, diamond, бубен, бубны, бубна, бубей, буби",
    "H": "♥, ♡, ❤, hearts, heart, червей, черви, червы, черва, черв",
    "S": "♠, ♤, spades, spade, пик, пики, пика, пикей",
}
# With の, each comes before its rank. With these, and only these, 11 to 13 are the court cards.
JAPANESE_SUITS = {"C": "クラブ, クローバー", "D": "ダイヤ, ダイア, ダイヤモンド", "H": "ハート", "S": "スペード"}
# Russian adjectives, which come before their rank with one of the endings.
SUIT_STEMS = {"C": "трефов, крестов", "D": "бубнов", "H": "червов, червонн", "S": "пиков"}
SUIT_ENDINGS = ("ый", "ая", "ую")

# Letters that may be run together. Н and С are typed for H and C on a Russian keyboard.
RANK_LETTERS = dict(zip("atjqkxавдктх", "ATJQKXAJQKAX", strict=True))
SUIT_LETTERS = dict(zip("cdhsбчпсн", "CDHSDHSCH", strict=True))

KEYWORDS = {
    "six-card": "six card, 6 card, 6 枚クリベッジ, шесть карт",
    "five-card": "five card, 5 card, 5 枚クリベッジ, пять карт",
    "three-player": "three player, three players, 3 player, 3 players, 3 人, 3 人戦, втроем",
    "four-player": "four player, four players, 4 player, 4 players, 4 人, 4 人戦, 4 人ペア戦, вчетвером, двое на двое",
    "dealer": """dealer, as dealer, as the dealer, dealing, i deal, i dealt, my deal, my crib, own crib, our crib,
        my box, dealer's, your crib, your deal, you deal, 親, ディーラー, 自分のクリブ, 相手が子, 相手は子,
        сдающий, сдающая, сдаю, сдатчик, дилер, раздающий, мой криб, свой криб, моя сдача""",
    "pone": """pone, as pone, as the pone, non dealer, as non dealer, not dealer, not the dealer, not dealing,
        their crib, his crib, her crib, their deal, their box, they deal, opponents crib, opponent's crib,
        opponent crib, opp crib, opp's crib, opponent deals, opponent is dealer,
        opponent is the dealer, opponent's deal, dealer's crib, dealers crib, dealer's box, pone's,
        子, ポーン, ノンディーラー, 相手のクリブ, 相手が親, 相手は親,
        не сдающий, не сдающая, не сдаю, чужой криб, криб соперника, сдает соперник, соперник сдает""",
    "second": "second, второй, 2 番手",
    "third": "third, третий, 3 番手",
    "hand": """hand, in hand, cards, hold, holds, holding, held, dealt, keep, kept, keeping, 手札, 持ち札, ハンド,
        рука, на руке, на руках, в руке, карты""",
    "threw": """threw, throw, thrown, threw away, toss, tossed, discard, discards, discarded, laid away, lay away,
        crib, to crib, to the crib, 捨て札, 捨札, 捨て, 捨てた, 捨てたカード, クリブ, クリブへ,
        сброс, сбросил, сбросила, сброшено, снос, снес, снесла, скинул, скинула, криб, в криб""",
    "starter": """starter, starter card, cut, cut card, turn up, up card,
        スターター, スターターカード, カット, カットカード,
        стартовая, стартовая карта, стартер, срез, срезка""",
    "played": """played, play, plays, pegging, led, lead,
        場, 場札, プレイ, プレー, ペギング, 出した, 出した札, 出したカード,
        сыграно, сыграны, сыграли, сыграл, сыграла, розыгрыш, ходы, на столе""",
    "go": "go, pass, ゴー, パス, пропускаю, пропуск, проп, пас, гоу",
    "count": "count, total, カウント, 合計, сумма",
    "score": "score, scores, 得点, 点数, スコア, счет, очки",
    "opponent": "opponent, opp, them, they, 相手, соперник, соперника, противник, противника",
    "to": "to, up to, game to, до",
    "muggins": "muggins, マギンズ",
    **{word: word.replace("-", " ") for word in ("counting", "seat", "head-start", "to-throw", "shown")},
    **{word: word for word in ("asking", "claim", "claimed", "auto", "show", "all")},
}
# These join two scores, as a dash does.
VERSUS = "vs, v, versus, against, 対, против, на"
# These mean nothing here.
FILLERS = """of, at, and, the, with, then, is, are, was, i, i'm, am, me, my, we, us, you, have, has, points,
    cribbage, の, と, は, が, を, で, です, 点, 自分, 私, и, я, у, меня, мне, мой, моя, мои, при, потом, затем"""
