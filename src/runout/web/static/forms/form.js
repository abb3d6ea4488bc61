/** Ties fields to a page's state, and puts each of the server's errors beside its field. */

import { ServerGone } from "../api/client.js";
import { boardField, deadField } from "../cards/board-field.js";
import { leftOut } from "../cards/games.js";
import { handField } from "../cards/hand-field.js";
import { foldOut } from "../ui/blocks.js";
import { fill, h, inView } from "../ui/dom.js";
import { noticeList } from "../ui/notices.js";
import { choiceField, textField } from "./fields.js";

/** @import { Refusal } from "../api/client.js" */
/** @import { Page, SetOptions, State } from "../shell/pages.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Field, OnChange } from "./fields.js" */

/**
 * Each method takes a key of the state and returns the element to show. `field` is the server's name
 * for the argument, where that differs from the key.
 * @template {State} S
 */
export class Form {
  /** Notices, and errors whose field is out of sight or that have none. Place it near the inputs. */
  messages = h("div", { class: "messages", "aria-live": "polite" });
  /** @type {Map<string, Field>} by the server's name for the argument */
  fields = new Map();
  /** The game whose cards the form takes. */
  game = () => "holdem";
  /** The notices that the player has closed. @type {Set<string>} */
  #closed = new Set();

  /** @param {Page<S>} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {keyof S & string} key @param {Parameters<typeof textField>[0] & {field?: string}} options */
  text(key, options) {
    return this.bind(key, (onChange) => textField(options, onChange), options.field);
  }

  /** @param {keyof S & string} key @param {Parameters<typeof choiceField>[0] & {field?: string}} options */
  choice(key, options) {
    return this.bind(key, (onChange) => choiceField(options, onChange), options.field);
  }

  /**
   * A hand or a range, with the card picker and the range editor.
   * @param {keyof S & string} key
   * @param {Parameters<typeof handField>[0] & {field?: string}} options
   */
  hand(key, options) {
    return this.bind(
      key,
      (onChange) => handField({ ...options, game: () => this.game() }, onChange, this.takenCards),
      options.field,
    );
  }

  /** @param {keyof S & string} key */
  board(key) {
    return this.bind(key, (onChange) => boardField(onChange, this.takenCards));
  }

  /** @param {keyof S & string} key */
  dead(key) {
    return this.bind(key, (onChange) => deadField(onChange, this.takenCards));
  }

  /**
   * A fold-out whose key holds "open" or "".
   * @param {keyof S & string} key
   * @param {string} title
   * @param {...Child} children
   */
  foldOut(key, title, ...children) {
    const element = foldOut(title, ...children);
    element.addEventListener("toggle", () => this.#set(key, element.open ? "open" : ""));
    this.page.watch((state) => element.toggleAttribute("open", Boolean(state[key])));
    return element;
  }

  /**
   * Tie any field to a key.
   * @param {keyof S & string} key
   * @param {(onChange: OnChange) => Field} create
   * @param {string} [name]
   */
  bind(key, create, name = key) {
    const field = create((value, options) => this.#set(key, value, options));
    this.fields.set(name, field);
    this.page.fields.push([key, field.element]);
    this.page.watch((state) => field.show(String(state[key])));
    return field.element;
  }

  /** The cards that the form's hands, board and dead cards hold. @type {import("./fields.js").Taken} */
  takenCards = () =>
    new Map([
      ...leftOut(this.game()).map((card) => /** @type {const} */ ([card, ""])),
      ...[...this.fields.values()].flatMap(
        ({ cards, label = "" }) => cards?.().map((card) => /** @type {const} */ ([card, label])) ?? [],
      ),
    ]);

  /**
   * Clear every error, and show an answer's notices.
   * @param {readonly string[]} [notices]
   */
  showNotices(notices = []) {
    for (const field of this.fields.values()) field.setError();
    fill(this.messages, noticeList(notices, { closed: this.#closed }));
  }

  /** @param {Refusal} refusal */
  showError(refusal) {
    const name = refusal.field ?? "";
    const faulty = this.fields.get(name) ?? this.fields.get(name.split(".")[0]);
    for (const field of this.fields.values()) field.setError(field === faulty ? refusal.message : "");
    const seen = faulty && inView(faulty.element);
    fill(
      this.messages,
      !seen && !(refusal instanceof ServerGone) && noticeList([refusal.message], { tone: "bad" }),
    );
  }

  /** @param {string} key @param {string} value @param {SetOptions} [options] */
  #set(key, value, options) {
    this.page.set(/** @type {Partial<S>} */ ({ [key]: value }), options);
  }
}
