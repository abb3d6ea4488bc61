/** The drill of the player's own mistakes. The library picks each question from the answers so far. */

import { latest, post, Refusal } from "../../api/client.js";
import { linkTo, writeAddress } from "../../shell/link.js";
import { button, pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, number } from "../../ui/format.js";
import { answerButtons, typedAnswer } from "./asking.js";
import { ALL_MISTAKES, MISTAKES, newSeed } from "./drills.js";
import { verdictBar } from "./marking.js";
import { spotFelt, spotStory, spotWorking } from "./mistake-views.js";
import { keep, loadRecord } from "./record.js";

/** @import { Answer, Arguments } from "../../api/client.js" */
/** @import { Form } from "../../forms/form.js" */
/** @import { Asking } from "../../forms/question.js" */
/** @import { Situation } from "../../shell/situation.js" */
/** @import { defaults } from "./page.js" */
/** @import { Sheet } from "./sheet.js" */
/** @typedef {Answer<"practice">} Drill */

const TO_REVIEW = linkTo("review", {});
const GONE =
  "The hands that were open in Review are no longer here. Only hands that you keep are there on another day.";

/** The answer last marked, so that Back from its replay finds it. @type {{name: string, drill: Drill} | undefined} */
let lastMarked;

/** @param {Form<typeof defaults>} form @param {Sheet} sheet */
export function mistakesDrill(form, sheet) {
  const { page } = form;
  const marking = latest(page.signal);
  const leaks = h("select", { class: "input", "aria-label": "Leak" });
  leaks.addEventListener("change", () => chooseLeak(leaks.value));
  /** Which hands, and which of their mistakes. @type {Arguments<"practice">} */
  let source = {};
  /** @type {string[]} */
  let notices = [];
  /** The next question, which is solved while the player reads. @type {{request: string, drill: Promise<Drill>} | undefined} */
  let ahead;
  /** What the address names that has gone. The next question leaves it out. @type {Partial<typeof defaults>} */
  let gone = {};
  let [early, answering] = [false, false];

  const name = () => JSON.stringify([page.state.seed, source]);
  const request = () => ({ ...source, early, answers: answersSoFar() });
  const next = () => page.set({ ...gone, seed: newSeed() });
  const chooseLeak = (/** @type {string} */ leak) => page.set({ ...gone, leak, seed: newSeed() });

  /** @param {Asking} asking */
  async function ask(asking) {
    marking(() => {}); // an answer on its way belongs to the last question
    const focus = sheet.hasFocus();
    const review = await page.situationOn("review");
    gone = (await isOutdated(page.state, review, asking)) ? ALL_MISTAKES : {};
    const { leak, kept, ...own } = { ...page.state, ...gone };
    const held = (own.held || review.held || "").split(",").filter(Boolean);
    source = { leak, held, stored: kept !== "no", hero: own.hero || review.hero_name };
    notices = [];
    show(lastMarked?.name === name() ? lastMarked.drill : await deal(asking), focus);
  }

  /** What has gone since the link was made is left out, and the rest is dealt. @param {Asking} asking @returns {Promise<Drill>} */
  async function deal(asking) {
    const ready = ahead?.request === JSON.stringify(request()) ? ahead.drill : undefined;
    ahead = undefined;
    try {
      const drill = await (ready ?? asking.post("practice", { ...request(), now: localTime() }));
      asking.signal.throwIfAborted();
      return drill;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.field === "held" && source.held?.length) {
        source = { ...source, held: [], stored: true };
        gone = { ...gone, held: "", kept: "" };
        notices.push(GONE);
      } else if (error.field === "leak" && source.leak) {
        source = { ...source, leak: "" };
        gone = { ...gone, leak: "" };
        notices.push("That leak has no mistakes now, so all of your mistakes are dealt.");
      } else if (["token", "db"].includes(error.field ?? "") && source.stored && source.held?.length) {
        source = { ...source, stored: false };
      } else throw error;
      return deal(asking);
    }
  }

  /** @param {string} question @param {string} answer */
  function mark(question, answer) {
    if (answering) return; // the first press is the answer
    answering = true;
    marking(
      async (signal) => {
        const drill = await post(
          "practice",
          { ...request(), question, answer, now: localTime() },
          signal,
        ).finally(() => {
          answering = false;
        });
        if (drill.marking) keep(drill.marking.answer);
        lastMarked = { name: name(), drill };
        show(drill, true);
        const coming = post("practice", { ...request(), now: localTime() }, page.signal);
        coming.catch(() => {}); // it is reported if the player asks for it
        ahead = { request: JSON.stringify(request()), drill: coming };
      },
      (refusal) => {
        form.showError(refusal);
        if (refusal.field !== "answer") fill(sheet.asking, button("Deal another", next, { look: "primary" }));
      },
    );
  }

  /** @param {Drill} drill @param {boolean} focus whether the player's press brought it */
  function show(drill, focus) {
    const { question, marking } = drill;
    form.showNotices(notices);
    showLeaks(drill);
    if (!question) return sheet.show({ asking: whatNext(drill) }, focus);
    const answer = (/** @type {string} */ text) => mark(question.id, text);
    const score = h(
      "span",
      { class: "score muted" },
      `${number(drill.left)} left, ${number(drill.mended)} mended`,
    );
    sheet.show(
      {
        asking: [
          spotFelt(question),
          spotStory(question),
          h("div", { class: "wording row spread" }, h("h2", { tabindex: -1 }, "What is your play?"), score),
          answerButtons({ ...question, answer_by: "choice" }, marking, answer),
          !marking && typedAnswer(answer),
          !marking && unmarked(drill),
        ],
        verdict: marking && verdictBar(marking, button("Next", next, { look: "primary" })),
        working: marking && spotWorking(marking, question),
      },
      focus,
    );
  }

  /** @param {Drill} drill */
  function showLeaks({ leak, leaks: named }) {
    const options = named.map(({ id, title, left }) =>
      h("option", { value: id }, `${title} (${number(left)} left)`),
    );
    const isUnnamed = leak && !named.some(({ id }) => id === leak);
    fill(
      leaks,
      h("option", { value: "" }, "All leaks"),
      options,
      isUnnamed && h("option", { value: leak }, "One leak"),
    );
    leaks.value = leak ?? "";
    leaks.hidden = leaks.options.length === 1;
  }

  /** With no question to ask. @param {Drill} drill */
  function whatNext(drill) {
    const { status, summary, leak } = drill;
    const goOn = (/** @type {string} */ label) =>
      button(label, () => {
        early = true;
        next();
      });
    const others = leak && button("Practise the other leaks", () => chooseLeak(""));
    const preflop = writeAddress("practice", { kind: "preflop", mix: "no", seed: newSeed() });
    const review = (/** @type {string} */ label) => pageLink(label, TO_REVIEW);
    const [heading, ...ways] = {
      dealt: [""],
      "no hands": [
        "Add your hands first",
        h(
          "p",
          {},
          "Paste or drop your hand histories in Review, and keep them. The coach marks them there, and this drill then deals what you misplayed.",
        ),
        review("Add hands in Review"),
      ],
      "not marked": [
        "Your hands are not marked yet",
        h(
          "p",
          {},
          "Review marks them while it is open. You can come back as soon as it has found a mistake.",
        ),
        review("Mark them in Review"),
      ],
      "no mistakes": [
        "Nothing to mend",
        review("Add more hands in Review"),
        pageLink("Practise before the flop", preflop),
      ],
      resting: ["Done for today", others, goOn("Keep practising anyway")],
      mended: ["All mended", others, review("Add more hands in Review"), goOn("Go over them again")],
    }[status];
    return h(
      "div",
      { class: "wording what-next" },
      h("h2", { tabindex: -1 }, heading),
      h("p", {}, summary),
      ways,
      unmarked(drill),
    );
  }

  leaks.hidden = true;
  page.watch(({ kind }) => {
    if (kind === MISTAKES) return;
    leaks.hidden = true;
    marking(() => {});
  });
  return { leaks, ask };
}

/**
 * Whether Review has moved on from the hands that a link named, as from the sample to the player's own.
 * @param {typeof defaults} state @param {Situation} review @param {Asking} asking
 */
async function isOutdated({ held, kept }, review, { post }) {
  if (!held) return false;
  if (review.held) return review.held !== held;
  if (kept !== "no") return false;
  try {
    return (await post("kept-hands", {})).hands > 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return false; // this browser may not read the kept hands
  }
}

/** @param {Drill} drill */
function unmarked({ notices }) {
  const link = h("a", { href: TO_REVIEW }, "Review marks them");
  return notices.length > 0 && h("p", { class: "hint" }, `${capitalised(notices.join("; "))}. `, link, ".");
}

function answersSoFar() {
  const answers = loadRecord().answers.filter(({ kind }) => kind === MISTAKES);
  return answers.map(({ spot, cards, right, at }) => ({
    spot,
    cards,
    right,
    at: new Date(at).toISOString(),
  }));
}

/** The time with this device's zone, which says when a day begins. A worker may not know it. */
function localTime() {
  const east = -new Date().getTimezoneOffset();
  const clock = new Date(Date.now() + east * 60_000).toISOString().slice(0, -1);
  const zone = new Date(Math.abs(east) * 60_000).toISOString().slice(11, 16);
  return `${clock}${east < 0 ? "-" : "+"}${zone}`;
}
