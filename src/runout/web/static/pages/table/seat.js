/** One seat: its hand or range, and its figures. */

import { handField } from "../../cards/hand-field.js";
import { linkTo } from "../../shell/link.js";
import { iconButton } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, counted, percent } from "../../ui/format.js";
import { seatName } from "../shared/seats.js";
import { isKnownHand } from "./answers.js";
import { markers, outsButton } from "./markers.js";
import { give, isPlain } from "./state.js";

/** @import { PlayerEquity } from "./answers.js" */
/** @import { TablePage } from "./state.js" */

/**
 * @param {TablePage} page
 * @param {number} seat
 * @param {{taken: import("../../forms/fields.js").Taken, onRemove: () => void, onOuts: (by?: string) => void}} actions
 */
export function seatRow(page, seat, { taken, onRemove, onOuts }) {
  const name = seatName(seat);
  const field = handField(
    { label: name, placeholder: "Any two cards", game: () => page.state.game },
    (hand, options) => page.set({ players: page.state.players.with(seat, hand) }, options),
    taken,
  );
  page.fields.push(["players", field.element]);
  const remove = iconButton("close", `Remove ${name}`, onRemove);
  const figures = h("dl", { class: "figures answer" });
  const bar = h("span", { class: "meter", "aria-hidden": true });
  const marks = h("span", { class: "row" });
  const outs = h("span", { class: "row" });
  const behind = h("span", { class: "row" });
  const holding = h("span", { class: "muted" });
  const standing = h(
    "div",
    { class: "standing answer" },
    bar,
    h("div", { class: "row" }, marks, outs, behind, holding),
  );
  const element = h(
    "div",
    { class: `seat series-${seat % 10}`, role: "group", "aria-label": `Seat ${seat + 1}` },
    field.element,
    remove,
    figures,
    standing,
  );

  /** @param {PlayerEquity} [player] */
  function show(player, exact = true) {
    const odds = [...oddsOf(player), /** @type {const} */ (["equity", player?.equity])];
    fill(
      figures,
      odds.map(([key, share]) =>
        h("div", { class: key }, h("dt", {}, capitalised(key)), h("dd", {}, percent(share))),
      ),
    );
    figures.classList.toggle("halves-too", odds.length > 3);
    bar.style.setProperty("--filled", String(player?.equity ?? 0));
    fill(marks, player && markers(player, exact));
    fill(holding, (player && madeHands(player)) || (player && !isKnownHand(player) && studyLink()));
    const toBest = player?.best_hand_outs ?? null;
    fill(
      behind,
      toBest !== null &&
        outsButton(`${counted(toBest, "out")} to the best hand`, () => onOuts("best-hand"), toBest > 0),
    );
    showOuts(player?.drawing_dead ? null : (player?.outs ?? null));
  }

  function studyLink() {
    if (!page.state.players[seat].trim() || !isPlain(page.state)) return null;
    const href = linkTo("ranges", { ...give(page.state), focus: seat });
    return h("a", { href }, "Open in Ranges");
  }

  /** @param {number | null} count */
  function showOuts(count, splits = 0) {
    const text = counted(count ?? 0, "out") + (splits ? ` + ${splits} to split` : "");
    if (count === null) fill(outs);
    else if (text !== outs.textContent)
      fill(
        outs,
        outsButton(text, () => onOuts(), count > 0),
      );
  }

  show();
  return { element, field, remove, answers: [figures, standing], show, showOuts };
}

/**
 * The figures beside the equity. A pot with halves shows the scoop, and what each half adds to the equity.
 * @param {PlayerEquity} [player]
 * @returns {(readonly [string, number | null | undefined])[]}
 */
function oddsOf(player) {
  if (!player || !("scoop" in player) || player.scoop === null)
    return [
      ["win", player?.win],
      ["tie", player?.tie],
    ];
  const { scoop, high, low, boards } = player;
  if (high && low)
    return [
      ["scoop", scoop],
      ["high", high.equity],
      ["low", low.equity],
    ];
  return [
    ["scoop", scoop],
    ["first", boards[0].equity],
    ["second", boards[1].equity],
  ];
}

/** What a hand makes on each board. @param {PlayerEquity} player */
function madeHands(player) {
  const boards = "boards" in player && player.boards.length > 0 ? player.boards : [player];
  const names = boards.map((on) =>
    [on.made_hand, "made_low" in on && on.made_low && `low ${on.made_low}`].filter(Boolean).join("; "),
  );
  return [...new Set(names.filter(Boolean))].map(capitalised).join(" / ");
}
