/** Drills. The library deals and marks; this page asks, shows and keeps the record. */

import { latest, post, Refusal } from "../../api/client.js";
import { choiceField } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { answerButtons, felt, typedAnswer, wording } from "./asking.js";
import { ALL_MISTAKES, DRILLS, hasLevels, MISTAKES, newSeed, nextKind, readyToMoveUp } from "./drills.js";
import { explanation, verdictBar } from "./marking.js";
import { mistakesDrill } from "./mistakes.js";
import { progressPanel } from "./progress.js";
import { keep, loadRecord, nameOf } from "./record.js";
import { Sheet } from "./sheet.js";
import { tableArguments, tableChoice, tableIn, USUAL_TABLE } from "./tables.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { Page } from "../../shell/pages.js" */
/** @typedef {Answer<"drill">} Drill */

export const stylesheet = new URL("page.css", import.meta.url);

// A new question on each visit, at the level last played. Someone who is mending mistakes goes on with them.
const past = loadRecord().answers;
const isMending = past.at(-1)?.kind === MISTAKES;
export const defaults = {
  kind: isMending ? MISTAKES : nextKind(past),
  level: String(past.findLast(hasLevels)?.level ?? 1),
  seed: newSeed(),
  mix: isMending ? "no" : "yes",
  /** It counts only in the drill before the flop. */
  table: past.findLast(({ table }) => table)?.table ?? USUAL_TABLE,
  /** These count only in the drill of mistakes, and are as in a situation. */
  ...ALL_MISTAKES,
};

/**
 * A leak opens the drill of mistakes, and a table the drill before the flop.
 * @param {import("../../shell/situation.js").Situation} situation
 */
export function take(situation) {
  const { leak, held, kept, hero_name: hero } = situation;
  if (leak) return { kind: MISTAKES, mix: "no", seed: newSeed(), leak, held, kept, hero };
  if (!situation.seats?.every(({ stack }) => stack)) return {};
  return { kind: "preflop", mix: "no", seed: newSeed(), table: tableIn(situation) };
}

/** What names a question, beside its seed. @param {typeof defaults} state */
const tableOf = ({ kind, table }) => (kind === "preflop" ? table : undefined);

/** @param {Page<typeof defaults>} page */
export function mount(page) {
  const form = new Form(page);
  const sheet = new Sheet(progressPanel(() => page.state.mix));
  const mistakes = mistakesDrill(form, sheet);
  sheet.putAboveTheQuestion(settings(page, deal, mistakes.leaks), form.messages);
  const question = new Question(form, { answers: () => [sheet.element], clear: () => show() });
  const marking = latest(page.signal);
  let answering = false;
  /** @type {string | undefined} */
  let tableShown;

  /** @param {Partial<typeof defaults>} [change] */
  function deal(change = {}) {
    const { mix, kind } = { ...page.state, ...change };
    page.set({ ...change, kind: mix === "yes" ? nextKind(loadRecord().answers) : kind, seed: newSeed() });
  }

  /** @param {Drill} drill @param {string} answer */
  function mark({ kind, level, seed }, answer) {
    if (answering) return; // the first press is the answer
    answering = true;
    const table = tableShown;
    marking(
      async (signal) => {
        const marked = await post(
          "drill",
          { kind, level, seed, answer, ...tableArguments(table) },
          signal,
        ).finally(() => {
          answering = false;
        });
        const { given, right, ev_lost } = /** @type {import("./marking.js").Marking} */ (marked.marking);
        const at = new Date().toISOString();
        keep({
          kind,
          level,
          seed,
          ...(table && { table }),
          answer: given,
          right,
          at,
          ...(ev_lost !== null && { ev_lost }),
        });
        show(marked, true);
      },
      (refusal) => form.showError(refusal),
    );
  }

  /** @param {Drill} [drill] @param {boolean} [focus] whether the player's press brought it */
  function show(drill, focus = false) {
    form.showNotices();
    if (!drill) return sheet.show({});
    const { question, marking } = drill;
    const answer = (/** @type {string} */ text) => mark(drill, text);
    const buttons = answerButtons(question, marking, answer);
    const asking = [felt(question), wording(question), buttons, !marking && typedAnswer(answer)];
    if (!marking) return sheet.show({ asking }, focus);
    const again = button("Try it again", () => show({ ...drill, marking: null }, true), { look: "quiet" });
    const level = String(drill.level + 1);
    const ready = readyToMoveUp(loadRecord().answers.filter(hasLevels), drill.level);
    const moveUp = ready && button(`Move up to level ${level}`, () => deal({ level }));
    const verdict = verdictBar(marking, button("Next", deal, { look: "primary" }));
    sheet.show({ asking, verdict, working: explanation(marking, again, moveUp) }, focus);
  }

  page.watch(({ kind, level, seed, leak, held, kept, hero }) =>
    question.ask([kind, level, seed, tableOf(page.state), leak, held, kept, hero], async (asking) => {
      marking(() => {}); // an answer on its way belongs to the last question
      if (kind === MISTAKES) return mistakes.ask(asking);
      const { post } = asking;
      const focus = sheet.hasFocus();
      const table = tableOf(page.state);
      const dealt = { kind, level, seed, ...tableArguments(table) };
      // A question answered before opens with its working, as after a visit to the calculator.
      const { answer } =
        loadRecord().answers.find((past) => nameOf(past) === nameOf({ kind, level, seed, table })) ?? {};
      const drill = await post("drill", { ...dealt, answer }).catch((error) => {
        if (error instanceof Refusal && error.field === "answer") return post("drill", dealt);
        throw error;
      });
      tableShown = table;
      show(drill, focus);
    }),
  );

  return h("div", { class: "stack" }, question.progress, sheet.element);
}

/**
 * @param {Page<typeof defaults>} page
 * @param {(change: Partial<typeof defaults>) => void} deal
 * @param {HTMLElement} leaks
 */
function settings(page, deal, leaks) {
  const kinds = Object.entries(DRILLS).map(([value, { title }]) => h("option", { value }, title));
  const kind = h(
    "select",
    { class: "input", "aria-label": "Drill" },
    h("option", { value: "" }, "A mix of the basics"),
    kinds,
  );
  kind.addEventListener("change", () =>
    deal({ ...ALL_MISTAKES, ...(kind.value ? { kind: kind.value, mix: "no" } : { mix: "yes" }) }),
  );
  const choices = /** @type {const} */ ([
    ["1", "1"],
    ["2", "2"],
    ["3", "3"],
  ]);
  const level = choiceField({ label: "Level", choices }, (level) => deal({ level }));
  const topics = /** @type {const} */ ([
    ["1", "Open"],
    ["2", "Defend"],
    ["3", "Face a 3-bet"],
  ]);
  const topic = choiceField({ label: "Decision", choices: topics }, (level) => deal({ level }));
  topic.element.classList.add("topics");
  page.watch((state) => {
    topic.element.hidden = state.kind !== "preflop";
    if (!topic.element.hidden || !hasLevels(state)) level.element.remove();
    else if (!level.element.isConnected) fill(page.tools, level.element);
    topic.show(state.level);
    kind.value = state.mix === "yes" && hasLevels(state) ? "" : state.kind;
    level.show(state.level);
  });
  return h(
    "div",
    { class: "settings" },
    kind,
    leaks,
    tableChoice(page, (table) => deal({ table })),
    topic.element,
  );
}
