/** The table's settings, behind a line that sums them up. */

import { foldOut } from "../../ui/blocks.js";
import { fill, h } from "../../ui/dom.js";
import { fields } from "../shared/layout.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { defaults, Hand } from "./state.js" */

/** @param {Form<typeof defaults>} form */
export function tableSettings(form) {
  const words = h("span", {}, "The table");
  const usual = fields(
    form.text("blinds", { label: "Blinds" }),
    form.text("seats", { label: "Seats" }),
    form.text("stack", { label: "Rough stacks", placeholder: "100 big blinds" }),
    form.text("own_stack", { label: "Your stack", placeholder: "The same" }),
  );
  const rarer = fields(
    form.text("stacks", { label: "Stacks that differ", placeholder: "BTN=350, SB=80", wide: true }),
    form.text("straddle", { label: "Straddle" }),
    form.text("button_straddle", { label: "Button straddle" }),
    form.text("ante", { label: "Ante" }),
    form.text("big_blind_ante", { label: "Big blind ante" }),
    form.text("rake", { label: "Rake", placeholder: "Such as 10%" }),
    form.text("rake_cap", { label: "Rake cap" }),
    form.text("currency", { label: "Currency", placeholder: "Such as USD" }),
    form.text("date", { label: "Date", placeholder: "Such as 2024-03-31" }),
    form.choice("tournament", {
      label: "Played for",
      choices: [
        ["", "Cash"],
        ["yes", "Prizes"],
      ],
    }),
    form.choice("game", {
      label: "Game",
      choices: [
        ["holdem", "Hold'em"],
        ["omaha", "Omaha"],
      ],
    }),
  );
  const element = h(
    "details",
    { class: "panel live-table" },
    h("summary", {}, words, h("b", {}, "Change")),
    h("div", { class: "stack" }, usual, foldOut("Antes, rake, single stacks and more", rarer)),
  );
  return {
    element,
    /** @param {Hand} hand */
    show: (hand) => fill(words, hand.table),
  };
}
