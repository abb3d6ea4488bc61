/** What the page holds: a table, and a hand at that table. */

import { readLink, writeAddress } from "../../shell/link.js";
import { pick } from "../../shell/situation.js";

const STORAGE_KEY = "runout.live-table";

/** What stays from one hand to the next, and from one visit to the next. */
const TABLE = {
  blinds: "1/2",
  seats: "9",
  stack: "",
  own_stack: "",
  ante: "",
  big_blind_ante: "",
  rake: "",
  rake_cap: "",
  currency: "",
  tournament: "",
  game: "holdem",
};

export const NEW_HAND = {
  straddle: "",
  button_straddle: "",
  /** The stacks that differ, as in "BTN=350, SB=80". */
  stacks: "",
  seat: "",
  cards: "",
  /** One entry for each press, in the words of docs/live.md. */
  line: [""],
  /** What is being put right: "seat", "cards", or the place of an entry in the line. */
  at: "",
  /** Both are set as the hand begins, so that its link gives the same history on any day. */
  id: "",
  begun: "",
};

export const defaults = { ...TABLE, date: "", ...NEW_HAND };

/** @typedef {Readonly<typeof defaults>} EnterState */
/** @typedef {import("../../shell/pages.js").Page<typeof defaults>} EnterPage */
/** @typedef {import("../../api/client.js").Answer<"enter">} Hand */

const TABLE_KEYS = /** @type {(keyof typeof TABLE)[]} */ (Object.keys(TABLE));

export const example = {};

/** The page opens at the table that the player last set. */
export function take() {
  const values = rememberedTable();
  return Object.fromEntries(TABLE_KEYS.map((key) => [key, values.get(key)?.[0]]));
}

export function rememberedTable() {
  try {
    return readLink(localStorage.getItem(STORAGE_KEY) ?? "").values;
  } catch {
    return new Map(); // storage is switched off
  }
}

/** It is stored as a link, and so has a link's version. @param {EnterState} state */
export function rememberTable(state) {
  try {
    localStorage.setItem(STORAGE_KEY, writeAddress("enter", pick(state, TABLE_KEYS)));
  } catch {
    // Storage is switched off or full, and the address has the table all the same.
  }
}

/** @param {EnterState} state */
export function lineOf({ line }) {
  return line.filter(Boolean);
}

/** The hand as far as what is being put right. @param {EnterState} state */
export function requestOf(state) {
  const { seat, cards, at, tournament, date, begun } = state;
  const line = lineOf(state);
  const same = /** @type {const} */ (["blinds", "seats", "stack", "own_stack", "stacks", "game", "id"]);
  return {
    ...pick(state, [
      ...same,
      "ante",
      "big_blind_ante",
      "straddle",
      "button_straddle",
      "rake",
      "rake_cap",
      "currency",
    ]),
    seat: at === "seat" ? "" : seat,
    cards: at === "cards" ? "" : cards,
    line: at ? line.slice(0, Number(at) || 0) : line,
    tournament: Boolean(tournament),
    date: date.trim() || begun,
    strict: false,
  };
}

/** A name for a hand, and today's date where the player is. */
export function beginning() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(5))];
  const now = new Date();
  return {
    id: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    begun: new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
  };
}
