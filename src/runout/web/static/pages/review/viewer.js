/** Asks for all that the page shows, and asks nothing twice. */

import { Refusal } from "../../api/client.js";
import { forgetHandles, openSample, openSource } from "./sources.js";
import { defaults, FIRST, filtersOf, listFiltersOf } from "./state.js";

/** @import { Answer, Arguments, Command } from "../../api/client.js" */
/** @import { Asking } from "../../forms/question.js" */
/** @import { Graph, List, MarkedList, Replay, Stats } from "./session.js" */
/** @import { Source } from "./sources.js" */
/** @import { ReviewState } from "./state.js" */

/**
 * An answer is the same object for as long as its question is the same.
 * @typedef {object} View
 * @property {{view: string, hand: string}} shown those of the state, unless it leaves them to be chosen
 * @property {Source} source
 * @property {{held: string[], stored: boolean, hero: string}} hands how a request names them
 * @property {Record<string, string>} filters of every figure, with the currency and the game
 * @property {Answer<"kept-hands">} kept
 * @property {Stats} stats in every currency, and by group
 * @property {string} currency
 * @property {Stats["totals"][number] | undefined} total none if no hand has a hero
 * @property {boolean} several whether there is more than one hand, before any filter
 * @property {Arguments<"marked-hands">} listed the question that `list` answers
 * @property {MarkedList | undefined} list this and the next four only while their view is shown
 * @property {Graph | undefined} graph
 * @property {List | undefined} pots
 * @property {List | undefined} swings
 * @property {Replay | undefined} open
 * @property {boolean} missing whether the link names a hand that is not among these
 */

/** @typedef {View & {marks: import("./session.js").Marks | undefined}} MarkedView with the marks so far */

export const ROWS = 15;
const VIEWS = ["fix", "results", "groups", "hands", "statistics"];
const HIGHLIGHTS = 5;
const MOST_ANSWERS = 60;
const NOTHING_KEPT = { hands: 0, skipped: 0, deletions: [], heroes: [], would_change: false, summaries: 0 };

export class Viewer {
  /** Why the kept hands are out of reach, if they are. */
  locked = "";
  /** @type {Map<string, unknown>} */
  #answers = new Map();

  /** The kept hands have changed. */
  forget() {
    this.#answers.clear();
    this.locked = "";
  }

  /** More hands are marked. */
  forgetLists() {
    for (const key of this.#answers.keys())
      if (JSON.parse(key)[0] === "marked-hands") this.#answers.delete(key);
  }

  /** @param {ReviewState} state @param {Asking} asking @returns {Promise<View>} */
  async view(state, asking) {
    for (let handlesAreNew = false; ; ) {
      try {
        return await this.#view(state, asking);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.field === "held" && !handlesAreNew) {
          // A server that was restarted, or that needed the room, no longer holds what was dropped.
          forgetHandles();
          handlesAreNew = true;
        } else if (["token", "db"].includes(error.field ?? "") && !this.locked) {
          this.locked = error.message; // what was dropped or pasted can be reviewed all the same
        } else throw error;
      }
    }
  }

  /**
   * @template {Command} C
   * @param {Asking} asking @param {C} command @param {Arguments<C>} request
   * @returns {Promise<Answer<C>>}
   */
  async #ask({ post }, command, request) {
    const key = JSON.stringify([command, request]);
    const answer = this.#answers.get(key) ?? (await post(command, request));
    this.#answers.delete(key);
    this.#answers.set(key, answer);
    if (this.#answers.size > MOST_ANSWERS) this.#answers.delete([...this.#answers.keys()][0]);
    return /** @type {Answer<C>} */ (answer);
  }

  /** @param {ReviewState} state @param {Asking} asking @returns {Promise<View>} */
  async #view(state, asking) {
    let kept = this.locked ? NOTHING_KEPT : await this.#ask(asking, "kept-hands", {});
    let source = await openSource(state, asking, kept.hands);
    if (source.held.length > 0) {
      if (!this.locked) kept = await this.#ask(asking, "kept-hands", { held: source.held });
    } else if (!source.stored) {
      if (source.refusal && source.large.length === 0) throw source.refusal;
      source = await openSample(source, asking);
    }
    const hands = { held: source.held, stored: source.stored, hero: state.hero };
    /** @template {"stats" | "hands" | "marked-hands" | "hand" | "winnings"} C @param {C} command @param {Arguments<C>} request */
    const ask = (command, request) => this.#ask(asking, command, { ...hands, ...request });

    /** @param {string} game @returns {Promise<Stats>} */
    const statsOf = (game) => ask("stats", { filters: filtersOf({ ...state, game }), by: state.by });
    let stats = await statsOf("");
    const choices = [state.game, source.stored && source.game, stats.game];
    const game = (stats.games.length > 1 && choices.find((each) => each && stats.games.includes(each))) || "";
    if (game) stats = await statsOf(game);
    // New hands must not be hidden behind another currency in which more are kept.
    const wanted = [state.currency, source.stored && source.currency, ...stats.currencies];
    const currency = wanted.find((each) => each && stats.currencies.includes(each)) || "";
    const total = stats.totals.find((each) => each.currency === currency);
    const filters = { ...filtersOf(state), currency, game };
    const several = stats.stored + stats.unstored > 1;
    const isChosen = VIEWS.includes(state.view);
    const view = isChosen ? state.view : firstView(state, source.single !== undefined || !several);
    const listed = {
      ...hands,
      leak: state.leak,
      filters: listFiltersOf({ ...state, game }, currency),
      sort: state.sort || "time",
      start: state.start || 0,
      limit: ROWS,
    };
    const list = view === "hands" ? await ask("marked-hands", listed) : undefined;
    /** @param {string} sort @param {string} made @returns {Promise<List>} */
    const top = (sort, made) => ask("hands", { filters: { ...filters, made }, sort, limit: HIGHLIGHTS });
    const [topPots, topSwings] = [() => top("-pot_bb", "saw_flop"), () => top("-swing_bb", "all_in")];
    const adds = view === "results" && total !== undefined && total.hands > 1;

    /** The hand that a link opened without naming it. */
    async function impliedHand() {
      if (source.single) return source.single;
      if (!state.step && state.sort !== "added") return undefined;
      const isNarrowed = state.search.trim() || state.behind.some(Boolean) || state.sort === "added";
      const telling = isNarrowed ? undefined : ((await topSwings()).hands[0] ?? (await topPots()).hands[0]);
      return (telling ?? list?.hands[0])?.key;
    }
    const hand = state.hand || (!isChosen && list && (await impliedHand())) || "";
    const id = list && (hand || (!several && list.hands[0]?.key));
    // The hand that the link names may since have been deleted, or be on another computer.
    const open = id
      ? await ask("hand", { id }).catch((error) => {
          if (!(error instanceof Refusal && error.field === "id")) throw error;
          return undefined;
        })
      : undefined;
    return {
      shown: { view, hand },
      source,
      hands,
      filters,
      kept,
      missing: Boolean(id) && !open,
      stats,
      currency,
      total,
      several,
      listed,
      list,
      graph: adds ? await ask("winnings", { filters }) : undefined,
      pots: adds ? await topPots() : undefined,
      swings: adds ? await topSwings() : undefined,
      open,
    };
  }
}

/** @param {ReviewState} state @param {boolean} oneHand whether the player came with one hand */
function firstView(state, oneHand) {
  if (oneHand) return "hands";
  if (state.view === FIRST) return VIEWS[0];
  /** @param {keyof ReviewState} key */
  const isSet = (key) => String(state[key]) !== String(defaults[key]);
  if (/** @type {const} */ (["hand", "step", "behind", "search", "start", "sort"]).some(isSet))
    return "hands";
  return isSet("by") ? "groups" : "results";
}
