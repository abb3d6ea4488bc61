/** What each stack is worth by ICM, beside a chip chop. */

import { lineChart } from "../../charts/line-chart.js";
import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { linkTo } from "../../shell/link.js";
import { dataTable, guide, panel } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { counted, number, percent } from "../../ui/format.js";
import { calculator } from "../shared/calculator.js";
import { conclusionLine, gain, workingPanel } from "../shared/explanation.js";
import { aside, fields, hint, onward } from "../shared/layout.js";
import {
  knockoutExtras,
  largeFieldExtras,
  largeFieldOf,
  payoutsField,
  stacksField,
} from "../shared/prize-fields.js";
import { FEWEST_SEATS, MOST_SEATS } from "../shared/seats.js";
import { give } from "./state.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { TournamentPage } from "./state.js" */

/** @typedef {Answer<"icm">} Icm */

const MOST_ROWS = 100;
const MOST_PLACES = 20;
const GUIDE = {
  "How to read it": [
    "ICM turns stacks into chances of each finishing place, and those into prize money. It is the usual basis for a deal.",
    "A chip chop pays everyone the lowest prize left and splits the rest by chips. That favours the big stacks.",
  ],
  Limits: ["The model knows nothing of skill, position or rising blinds."],
};
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {TournamentPage} page @param {() => boolean} isShown */
export function prizesView(page, isShown) {
  const form = new Form(page);
  const inputs = panel(
    "The tournament",
    fields(
      stacksField(form),
      payoutsField(form),
      form.text("play_for", {
        label: "Left to play for",
        placeholder: "Optional",
        hint: "What a deal leaves for the winner, as money or a percentage.",
        wide: true,
      }),
    ),
    largeFieldExtras(form),
    knockoutExtras(form),
  );
  return calculator(form, {
    inputs,
    notes: guide(GUIDE),
    answerFirst: "Change the stacks and prizes",
    command: "icm",
    stoppable: true,
    request: ({ stacks, payouts, bounties, play_for, ...state }) =>
      isShown() ? { stacks, payouts, ...filledIn({ bounties, play_for }), ...largeFieldOf(state) } : null,
    render: (icm, state) => [
      dealPanel(icm, toPushFold(icm.stacks.length, state)),
      icm.play_for > 0 && playForPanel(icm),
    ],
    details: [
      ["", "Places", placesPanel],
      ["stacks", "By stack", (icm) => panel("Prize money by stack", worthChart(icm))],
      ["working", "The working", workingPanel],
    ],
  });
}

/** The stacks keep their order, so the last is the big blind. @param {number} seats @param {TournamentPage["state"]} state */
function toPushFold(seats, state) {
  if (seats < FEWEST_SEATS || seats > MOST_SEATS) return null;
  return pageLink("Open in Push or fold", linkTo("push-fold", give(state)));
}

/** @param {Icm} icm @param {HTMLElement | null} link */
function dealPanel(
  {
    exact,
    stacks,
    equities,
    std_errors: errors,
    chip_chop: chop,
    prize_pool: pool,
    bounty_pool: onHeads,
    bounty_equities: bounties,
    players_left: left,
    conclusion,
  },
  link,
) {
  const digits = pool >= 5 * left ? 2 : 4;
  const money = (/** @type {number} */ amount) => number(amount, digits, digits);
  const table = dataTable({
    label: "Prize equity",
    columns: ["Player", "Stack", "ICM", ...(onHeads ? ["Of it, bounties"] : []), "Chip chop", "ICM gains"],
    rows: stacks
      .slice(0, MOST_ROWS)
      .map((stack, at) => [
        at + 1,
        number(stack),
        [h("b", {}, money(equities[at])), !exact && aside(` ±${money(errors[at])}`)],
        ...(onHeads ? [money(bounties[at])] : []),
        money(chop[at]),
        gain(equities[at] - chop[at], digits),
      ]),
  });
  const stakes = onHeads ? `${number(pool)} and ${number(onHeads)} in bounties` : number(pool);
  const how = exact ? "exact" : "sampled, ± one standard error";
  return panel(
    { title: `${counted(left, "player")} left, playing for ${stakes}`, aside: aside(how) },
    table,
    stacks.length > MOST_ROWS && hint(`The tables show the first ${MOST_ROWS} players, and the chart all.`),
    conclusionLine("neutral", conclusion),
    link && onward(link),
  );
}

/** @param {Icm} icm */
function playForPanel({ stacks, play_for: left, icm_deal: byIcm, chip_chop_deal: byChips }) {
  const paid = (/** @type {number} */ now) => [h("b", {}, number(now, 2, 2)), number(now + left, 2, 2)];
  const table = dataTable({
    label: "The deal",
    columns: ["Player", "ICM deal", "With a win", "Chip chop", "With a win"],
    rows: stacks
      .slice(0, MOST_ROWS)
      .flatMap((stack, at) => (stack ? [[at + 1, ...paid(byIcm[at]), ...paid(byChips[at])]] : [])),
  });
  return panel(`A deal that leaves ${number(left)} to play for`, table);
}

/** @param {Icm} icm */
function placesPanel({ places, place_chances: chances }) {
  const names = places
    .slice(0, MOST_PLACES)
    .map(({ first, last }) => `${first === last ? "" : `${first}–`}${last}${ENDINGS[ordinals.select(last)]}`);
  const cell = (/** @type {number} */ chance) =>
    h("span", { class: "shaded", vars: { "--level": chance } }, percent(chance));
  const table = dataTable({
    label: "Finishing places",
    columns: ["Player", ...names],
    rows: chances.slice(0, MOST_ROWS).map((row, at) => [at + 1, ...row.slice(0, MOST_PLACES).map(cell)]),
  });
  const cut = places.length > MOST_PLACES && aside(`the first ${MOST_PLACES} of ${places.length} columns`);
  return panel({ title: "The chance of each place", aside: cut }, table);
}

/** @param {Icm} icm */
function worthChart({ stacks, equities, chip_chop: chop }) {
  const order = [...stacks.keys()].sort((a, b) => stacks[a] - stacks[b]);
  const line = (/** @type {string} */ name, /** @type {number[]} */ worth) => ({
    name,
    dots: stacks.length <= 20,
    points: order.map((at) => /** @type {const} */ ([stacks[at], worth[at], `Player ${at + 1}`])),
  });
  return lineChart({
    label: "Prize money against stack. By ICM, each further chip is worth less than the one before.",
    series: [line("ICM", equities), line("Chip chop", chop)],
    x: { label: "Stack", min: 0 },
    y: { label: "Prize money", min: 0 },
  });
}
