/** The sizes to bet or raise, and how the villain meets them. */

import { textField } from "../../forms/fields.js";
import { fieldRows } from "../../forms/rows.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { onlyIf } from "../shared/extras.js";
import { row } from "../shared/layout.js";
import { CONTINUING_HINT, continuingField } from "./continuing-field.js";
import { sizedRows } from "./state.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Field } from "../../forms/fields.js" */
/** @import { SpotState } from "./state.js" */

const MOST_ROWS = 6;

/** @param {Form<SpotState>} form */
export function raiseFields(form) {
  const { page } = form;
  const choices = /** @type {const} */ ([
    ["range", "One range"],
    ["ranges", "A range for each size"],
    ["frequency", "Folds this often"],
  ]);
  const sizes = form.text("raise_to", { label: "Raise or bet to", placeholder: "150, 300" });
  const choice = form.choice("folds_by", { label: "How the villain meets it", choices, wide: true });
  const range = form.bind("continue_range", (onChange) =>
    continuingField(page, { label: "Continuing range", hint: CONTINUING_HINT }, onChange),
  );
  const frequency = form.text("fold_frequency", {
    label: "Fold frequency",
    placeholder: "Never folds",
    hint: "One for all sizes, or one for each.",
    wide: true,
  });
  return [
    ...onlyIf(page, (state) => state.folds_by !== "ranges", sizes),
    choice,
    ...onlyIf(page, (state) => state.folds_by !== "ranges" && state.folds_by !== "frequency", range),
    ...onlyIf(page, (state) => state.folds_by === "ranges", sizeRows(form)),
    ...onlyIf(page, (state) => state.folds_by === "frequency", frequency),
  ];
}

/** @param {Form<SpotState>} form */
function sizeRows({ page, fields: named }) {
  const list = h("div", { class: "stack" });
  const rangesOf = () => page.state.sizes.map((_, at) => page.state.ranges[at] ?? "");

  /** @param {number} at */
  function sizeRow(at) {
    const field = textField({ label: `Size ${at + 1}`, placeholder: "Raise or bet to" }, (size, options) =>
      page.set({ sizes: page.state.sizes.with(at, size) }, options),
    );
    const range = continuingField(
      page,
      { label: `Continuing range for size ${at + 1}`, hint: at ? undefined : CONTINUING_HINT },
      (text, options) => page.set({ ranges: rangesOf().with(at, text) }, options),
    );
    return { element: h("div", { class: "stack size-row" }, field.element, range.element), field, range };
  }
  /** @type {Map<string, Field>} */
  const unnamed = new Map();
  const show = fieldRows(list, unnamed, String, sizeRow);
  const add = button("Add a size", () => page.set({ sizes: [...page.state.sizes, ""] }), { icon: "plus" });
  const remove = button("Remove last", () =>
    page.set({ sizes: page.state.sizes.slice(0, -1), ranges: rangesOf().slice(0, -1) }),
  );
  remove.classList.add("once");
  page.watch((state) => {
    const rows = show(state.sizes);
    for (const [at, text] of rangesOf().entries()) rows[at].range.show(text);
    // A row with no size is not sent, so the server counts the others alone.
    for (const name of named.keys()) {
      if (!/^(raise_to|continue_range)\./.test(name)) continue;
      named.get(name)?.setError();
      named.delete(name);
    }
    for (const [sent, at] of sizedRows(state).entries()) {
      named.set(`raise_to.${sent}`, rows[at].field).set(`continue_range.${sent}`, rows[at].range);
    }
    add.disabled = rows.length >= MOST_ROWS;
    remove.disabled = rows.length === 1;
  });
  return h("div", { class: "stack wide" }, list, row(add, remove));
}
