/** The glossary. The keys appear in links, so they stay for good. `also` lists other spellings in running text. */

/** @typedef {{title: string, meaning: string, example?: string, also?: string[]}} Entry */

/** @type {Record<string, Entry>} */
export const TERMS = {
  "all-in": {
    title: "All in",
    also: ["all-in"],
    meaning: "With every chip in the pot. The player bets no more, and sees all the remaining cards.",
  },
  ante: {
    title: "Ante",
    also: ["antes"],
    meaning: "A small forced payment to the pot before the deal. It does not count toward a call.",
  },
  backdoor: {
    title: "Backdoor draw",
    meaning: "A draw that needs both the turn and the river.",
    example: "Three hearts on the flop, counting yours, are a backdoor flush draw.",
  },
  "big-blind": {
    title: "Big blind",
    also: ["big blinds", "bb"],
    meaning: "The larger of the two forced bets that start a hand. Stacks are often counted in it, as bb.",
  },
  blocker: {
    title: "Blocker",
    also: ["blockers"],
    meaning: "A card that you hold, so your opponent cannot.",
    example: "With one ace in your hand, their six ways to hold a pair of aces fall to three.",
  },
  bounty: {
    title: "Bounty",
    meaning:
      "A prize for knocking a player out. If it is progressive, half is paid and half goes on your own head. Those still on heads are worth your share of the chips.",
  },
  "break-even": {
    title: "Break-even",
    also: ["break even", "breaks even"],
    meaning: "The point at which a play neither gains nor loses in the long run.",
    example: "A bluff of 50 at a pot of 100 breaks even if it works one time in three.",
  },
  "bubble-factor": {
    title: "Bubble factor",
    meaning: "How many times more a chip lost costs you in prize money than a chip won gains.",
    example: "At 2, an even-money all-in needs 67% equity.",
  },
  "c-bet": {
    title: "C-bet",
    meaning: "A continuation bet: a bet on the flop by whoever raised last before it.",
  },
  combo: {
    title: "Combo",
    also: ["combos"],
    meaning:
      "One exact pair of hole cards. A pocket pair has 6 combos, a suited hand 4 and an offsuit hand 12.",
  },
  "dead-cards": {
    title: "Dead cards",
    meaning: "Cards known to be out of play, such as a folded hand that was shown.",
  },
  "dirty-out": {
    title: "Dirty out",
    also: ["dirty outs", "clean out", "clean outs"],
    meaning: "An out that puts you ahead, but leaves you often beaten by the river. A clean out is safer.",
    example: "The heart that makes your flush also pairs the board, so they may still make a full house.",
  },
  draw: {
    title: "Draw",
    meaning: "A hand that needs another card to become strong, most often a flush or a straight.",
  },
  "effective-stack": {
    title: "Effective stack",
    meaning: "The smaller of two players' stacks, which is all that either can win from the other.",
  },
  equilibrium: {
    title: "Equilibrium",
    meaning:
      "A strategy for every player, such that none gains by changing theirs alone. Against someone who plays otherwise, another play may earn more.",
  },
  equity: {
    title: "Equity",
    meaning: "Your average share of the pot, if the remaining cards are dealt with no more betting.",
    example: "Win 30% of the time and split two ways 10%, and your equity is 35%.",
  },
  ev: {
    title: "EV",
    meaning: "Expected value: what a play gains or loses on average, over all the ways that it can turn out.",
    example: "Win 150 three times in ten and lose 50 the other seven: the EV is +10.",
  },
  "flush-draw": {
    title: "Flush draw",
    meaning: "Four cards of one suit, with a card still to come. Nine cards complete it.",
  },
  "fold-equity": {
    title: "Fold equity",
    meaning: "What a bet gains from the times that everyone folds.",
  },
  exploitability: {
    title: "Exploitability",
    meaning: "The most that a player could gain by leaving a solution. At equilibrium it is 0.",
  },
  gutshot: {
    title: "Gutshot",
    meaning: "A straight draw that only one rank completes, so four cards.",
    example: "9-8-6-5 needs a seven.",
  },
  hero: { title: "Hero", meaning: "The player whose hand is being studied, which is usually you." },
  icm: {
    title: "ICM",
    meaning:
      "The independent chip model, which turns tournament stacks into shares of the prize money. Chips that you win are worth less than chips that you lose.",
  },
  "implied-odds": {
    title: "Implied odds",
    meaning: "The price of a call, counting what you expect to win later when you hit.",
  },
  kicker: {
    title: "Kicker",
    also: ["kickers"],
    meaning: "A side card among the best five, which decides between hands that are otherwise the same.",
    example: "On A-9-4, ace-king beats ace-queen.",
  },
  leak: {
    title: "Leak",
    meaning: "A mistake that keeps coming back, and so costs you steadily.",
    example: "Folding too often in the big blind is a common one.",
  },
  limp: { title: "Limp", meaning: "To call the big blind before the flop, when nobody has raised." },
  mark: {
    title: "Marking a hand",
    meaning:
      "Comparing each of your decisions with the solution's. A decision is a mistake only if it loses more EV than the method's own error.",
  },
  "minimum-defence": {
    title: "Minimum defence",
    meaning: "How often you must go on against a bet, so that a bluff with nothing does not profit.",
    example: "Against half the pot, two times in three.",
  },
  "open-ended": {
    title: "Open-ended",
    meaning: "A straight draw that either of two ranks completes, so eight cards.",
    example: "9-8-7-6 needs a ten or a five.",
  },
  outs: {
    title: "Outs",
    also: ["an out"],
    meaning: "The unseen cards that would put you ahead. A card that helps your opponent more is not one.",
  },
  positions: {
    title: "Positions",
    also: ["cutoff", "small blind"],
    meaning:
      "Before the flop, the first to act is under the gun (UTG). The last six are the lojack (LJ), the hijack (HJ), the cutoff (CO), the button (BTN), the small blind (SB) and the big blind (BB). After it, the button acts last.",
  },
  "pot-odds": {
    title: "Pot odds",
    also: ["equity needed"],
    meaning:
      "The price of a call. Divide the call by the pot after you call, and you have the equity needed.",
    example: "Call 50 to play for 200, and you need 25%.",
  },
  rake: { title: "Rake", meaning: "The part of a pot that the house keeps." },
  range: {
    title: "Range",
    meaning: "All the hands that a player could hold, given how they have played.",
    example: "QQ+, AKs is queens, kings, aces and suited ace-king.",
  },
  "rule-of-4-and-2": {
    title: "Rule of 4 and 2",
    meaning:
      "A quick chance of hitting, in percent: outs × 2 for one card, or × 4 for two. Use 4 only if you will see both without paying again.",
  },
  runout: {
    title: "Runout",
    also: ["runouts"],
    meaning: "The board cards that are still to come, in one of the ways that they can fall.",
  },
  "semi-bluff": {
    title: "Semi-bluff",
    meaning: "A bet with a draw. It wins if they fold, and can still win if they call.",
  },
  set: {
    title: "Set and trips",
    meaning: "Three of a kind. A set uses a pair in your hand, and trips a pair on the board.",
  },
  shove: { title: "Shove", also: ["shoves"], meaning: "To bet or raise all in. Also called a push." },
  "standard-deviation": {
    title: "Standard deviation",
    meaning: "How far results swing around their average. About two in three land within one of it.",
  },
  streets: {
    title: "Flop, turn and river",
    also: ["the flop", "the turn", "the river"],
    meaning:
      "The shared cards, or board, as they come: three on the flop, then one on the turn, and the last on the river.",
  },
  suited: {
    title: "Suited",
    also: ["offsuit"],
    meaning: "With both hole cards of one suit, written AKs. Two suits are offsuit, written AKo.",
  },
  "three-bet": {
    title: "3-bet",
    also: ["3-bets"],
    meaning:
      "A re-raise. Before the flop the big blind counts as the first bet, and the opening raise as the second.",
  },
  "top-pair": {
    title: "Top pair",
    also: ["overpair"],
    meaning:
      "A pair made with the board's highest card. An overpair is a pair in your hand that is higher still.",
    example: "On K-7-2, AK has top pair and AA an overpair.",
  },
  villain: {
    title: "Villain",
    meaning: "Your opponent in the hand that you are studying. You are the hero.",
  },
  vpip: {
    title: "VPIP and PFR",
    also: ["VPIP", "PFR"],
    meaning:
      "How often you call or raise before the flop (voluntarily put in the pot), and how often you raise there (preflop raise). Blinds do not count.",
  },
  "win-rate": {
    title: "Win rate",
    also: ["bb/100"],
    meaning: "What you win on average, in big blinds for each 100 hands, written bb/100.",
  },
};
