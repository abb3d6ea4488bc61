/**
 * The pages, and what each must offer. A page lives in pages/<id>/, and imports no other page.
 * Its page.js exports these; the first four come from its state.js.
 *
 * - `defaults`: every key of its state, with the value that it has where the address gives none. A value is
 *   text, or a list of at least one text. The keys appear in addresses, so they stay for good.
 * - `example`: the `Situation` that it opens on (see situation.js). Without one, it opens on its defaults.
 * - `take(situation, gaps)`: the state for a situation. What it leaves undefined takes its default.
 * - `give(state)`: the situation that it holds, for `linkTo` in link.js.
 * - `mount(page)`: builds the page once and returns it. From then on, the page reads `page.state`,
 *   changes it with `page.set`, and redraws in `page.watch`; Back and Forward arrive the same way.
 * - `stylesheet`, if it has its own: `new URL("page.css", import.meta.url)`. It applies only while
 *   the page is open.
 *
 * @example
 * export const defaults = { pot: "", bet: "" };
 * export const example = { price: { pot: "100", raise_to: "50" } };
 * export const take = ({ price }) => ({ pot: price?.pot, bet: price?.raise_to });
 * export const give = ({ pot, bet }) => ({ price: { pot, raise_to: bet } });
 *
 * export function mount(page) {
 *   const form = new Form(page); // forms/form.js
 *   const inputs = panel("The bet", form.text("pot", { label: "Pot" }), form.text("bet", { label: "Bet" }));
 *   const answer = liveAnswer(form, { // forms/live-answer.js
 *     command: "fold-equity",
 *     request: ({ pot, bet }) => ({ pot, bet }),
 *     render: (result) => panel("Break-even", stat("Folds needed", percent(result.break_even))),
 *   });
 *   return h("div", { class: "halves" }, h("div", { class: "stack" }, inputs, form.messages), answer);
 * }
 */

/** @import { Situation } from "./situation.js" */

/** @typedef {Record<string, string | string[]>} State */

/**
 * @typedef {object} SetOptions
 * @property {boolean} [typing] A run of such changes to the same keys is one step for the Back button.
 * @property {string} [restates] The change only puts this text in other words. It makes no step, and is
 *   dropped if the text has been replaced meanwhile.
 */

/**
 * @template {State} S
 * @typedef {object} Page
 * @property {Readonly<S>} state
 * @property {(change: Partial<S>, options?: SetOptions) => void} set Changes the state and the address.
 * @property {(listener: (state: Readonly<S>) => void) => void} watch Calls the listener once the page is
 *   mounted, after every change, and when a lost server is back.
 * @property {(rule: (change: Partial<S>, before: Readonly<S>) => Partial<S> | undefined) => void} amend Adds a rule
 *   that gives further changes to make with each `set`, in the same step for the Back button.
 * @property {import("./gaps.js").Unconfirmed} unconfirmed The keys for which a link gave nothing, until they are entered.
 * @property {boolean} untouched Whether it shows its example, and the player has entered nothing.
 * @property {string} address of the page as it is now
 * @property {boolean} typing Whether the last change was a keystroke or a slider's move.
 * @property {AbortSignal} signal Aborts when the user leaves the page.
 * @property {HTMLElement} tools The place for a setting at the top right.
 * @property {[key: string, field: HTMLElement][]} fields The labelled fields that show each key. `Form` lists its own.
 * @property {(id: string) => Promise<Situation>} situationOn What another page holds.
 */

/**
 * @typedef {object} PageInputs
 * @property {State} defaults
 * @property {Situation} [example]
 * @property {(situation: Situation, gaps: import("./gaps.js").Gaps) => Partial<State> | Promise<Partial<State>>} [take]
 * @property {(state: State) => Situation} [give]
 */

/** @typedef {PageInputs & {mount: (page: Page<State>) => Node, stylesheet?: URL}} PageModule */

/** @typedef {{id: string, title: string, summary: string}} Listing */

/** @typedef {{title: string, icon: import("../ui/icons.js").IconName, pages: Listing[]}} Section */

/** The app opens on the first page of the first section. @type {Section[]} */
export const SECTIONS = [
  {
    title: "Calculate",
    icon: "percent",
    pages: [
      { id: "table", title: "Table", summary: "Who wins how often, and which cards change that." },
      { id: "pot-odds", title: "Pot odds", summary: "The price of a call, against your chance to hit." },
      { id: "fold-equity", title: "Fold equity", summary: "How often a bet must take the pot to pay." },
      { id: "spot", title: "Spot", summary: "Fold, call or raise against a range." },
      { id: "side-pots", title: "Side pots", summary: "Who can win what when unequal stacks are all in." },
    ],
  },
  {
    title: "Study",
    icon: "grid",
    pages: [
      { id: "ranges", title: "Ranges", summary: "Paint a range, and see how it hits the board." },
      { id: "preflop", title: "Preflop", summary: "What to open, call and 3-bet, at any depth." },
      {
        id: "solver",
        title: "Solver",
        summary: "How often the villain should fold, and which hands should bluff.",
      },
    ],
  },
  {
    title: "Tournament",
    icon: "trophy",
    pages: [
      { id: "tournament", title: "Tournament", summary: "What chips are worth in prize money." },
      { id: "push-fold", title: "Push or fold", summary: "What to shove and call with on a short stack." },
    ],
  },
  {
    title: "My hands",
    icon: "cards",
    pages: [
      {
        id: "review",
        title: "Review",
        summary: "Your hand histories: what to fix, and where you win and lose.",
      },
      { id: "enter", title: "Enter a hand", summary: "Tap in a live hand, to have it marked or keep it." },
      { id: "results", title: "Results", summary: "Whether your tournaments win money, and which do." },
      { id: "bankroll", title: "Bankroll", summary: "The swings to expect, and the risk of going broke." },
    ],
  },
  {
    title: "Learn",
    icon: "book",
    pages: [
      { id: "practice", title: "Practice", summary: "Learn the sums on real deals, with the working." },
      { id: "glossary", title: "Glossary", summary: "What the words on these pages mean." },
    ],
  },
];

export const PAGES = SECTIONS.flatMap((section) => section.pages);
