"""Made hands and draws, by trying every five cards. Imports nothing from runout."""

from oracle import DECK, RANKS, strength

STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]
ORDER = ["high card", "pair", "pairs", "trips", "straight", "flush", "full house", "quads", "straight flush"]


def straight(cards):
    ranks = {card[0] for card in cards}
    return max((height for height, five in enumerate(STRAIGHTS, 1) if five <= ranks), default=0)


def made_hand(hand, board):
    best = strength(hand + board)
    kind, ranks = ORDER[best[0]], best[1:]
    mine, shared = ([RANKS.index(card[0]) for card in cards] for cards in (hand, board))
    if kind in ("straight", "flush", "full house", "straight flush"):
        return "nothing" if len(board) == 5 and strength(board) == best else kind
    grouped = ranks[: {"high card": 0, "pairs": 2}.get(kind, 1)]
    own = [rank for rank in grouped if rank in mine]
    if not own:
        return "ace high" if 12 in mine and 12 not in shared else "nothing"
    if kind in ("quads", "trips"):
        return "set" if kind == "trips" and mine[0] == mine[1] else kind
    if len(own) == 2:
        return "two pair"
    top, second = [*sorted(set(shared), reverse=True), -1][:2]
    if own[0] >= top:
        return "overpair" if own[0] > top else "top pair"
    return "middle pair" if own[0] >= second else "weak pair"


def flush_draws(hand, board):
    for suit in {card[1] for card in hand}:
        count = sum(card[1] == suit for card in hand + board)
        if count == 4:
            yield "flush draw"
            if [card for card in DECK if card[1] == suit and card not in board][-1] in hand:
                yield "nut flush draw"
        if count == 3 and len(board) == 3:
            yield "backdoor flush draw"


def straight_draws(hand, board):
    outs = [rank for rank in RANKS if straight([*hand, *board, rank]) > straight([*board, rank])]
    if outs:
        yield "gutshot" if len(outs) == 1 else "open-ended"
    elif len(board) == 3:
        ranks, shared = {card[0] for card in hand + board}, {card[0] for card in board}
        if any(len(five & ranks) == 3 and len(five & shared) < 3 for five in STRAIGHTS):
            yield "backdoor straight draw"


def classes(hand, board):
    """Take lists of cards such as ["As", "Ks"]."""
    made = made_hand(hand, board)
    found = {made}
    if len(board) == 5 or made in ("straight flush", "flush"):
        return found
    found.update(flush_draws(hand, board))
    if made not in ("quads", "full house", "straight"):
        found.update(straight_draws(hand, board))
    if "flush draw" in found and found & {"open-ended", "gutshot"}:
        found.add("combo draw")
    over = all(RANKS.index(mine[0]) > RANKS.index(card[0]) for mine in hand for card in board)
    if over and made in ("ace high", "nothing") and hand[0][0] != hand[1][0]:
        found.add("overcards")
    return found
