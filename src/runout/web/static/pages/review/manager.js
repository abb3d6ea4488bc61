/** The dialog that exports or deletes kept hands, and forgets deleted ones. */

import { post, Refusal } from "../../api/client.js";
import { onDevice } from "../../api/transport.js";
import { choiceField } from "../../forms/fields.js";
import { callout } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { capitalised, counted, number } from "../../ui/format.js";
import { hint, row } from "../shared/layout.js";
import { FRESH_VIEW, listFiltersOf } from "./state.js";

/** @import { Answer, Arguments } from "../../api/client.js" */
/** @import { ReviewPage, ReviewState } from "./state.js" */
/** @import { View } from "./viewer.js" */

/**
 * Some of the kept hands, as they were when they were counted.
 * @typedef {{label: string, which: Arguments<"chosen-hands">} & Answer<"chosen-hands">} Scope
 */

export const PLACE = onDevice ? "in this browser" : "on this computer";
const NO_HANDS = { hands: 0, currencies: [], shown: "" };

/** @param {ReviewPage} page @param {View} view @param {(what: string, change?: Partial<ReviewState>) => void} changed */
export function openManager(page, view, changed) {
  const [body, outcome] = [h("div", { class: "stack" }), h("div", { "aria-live": "polite" })];
  const dialog = openDialog({ title: "Kept hands", class: "kept-hands" }, body, outcome);

  /** @param {() => Promise<void>} work */
  async function attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.field === "shown") await count();
      fill(outcome, callout("bad", `${capitalised(error.message)}.`));
    }
  }

  /** @param {string} warning @param {string} label @param {() => Promise<void>} work */
  function confirm(warning, label, work) {
    const sure = button(label, () => {
      fill(outcome);
      attempt(work);
    });
    fill(outcome, callout("warn", h("p", {}, warning), sure));
  }

  /** @param {Scope} scope */
  async function save({ which }) {
    const exported = await downloadHands(which);
    fill(outcome, callout("good", `${counted(exported, "hand")} exported, as their sites wrote them.`));
  }

  /** @param {Scope} scope */
  async function remove({ which, shown }) {
    const { deleted } = await post("delete", { ...which, all: !which.filters, shown });
    // A name that is in none of the hands left would be refused, and hide them all.
    const { hero } = page.state;
    const stays = hero.trim() && (await chosen({ hero })).hands > 0;
    dialog.close();
    changed(`${counted(deleted, "hand")} deleted.`, { ...FRESH_VIEW, hero: stays ? hero : "" });
  }

  /** @param {Scope} scope */
  function confirmRemoval(scope) {
    const each = scope.currencies.map(({ currency, hands }) => `${number(hands)} in ${currency}`);
    const split = each.length > 1 ? `That is ${each.join(", ")}. ` : "";
    const warning = `${split}You can undo this afterwards. Your own files are not touched.`;
    confirm(warning, `Delete ${counted(scope.hands, "hand")}`, () => remove(scope));
  }

  /** @param {Answer<"kept-hands">["deletions"]} deletions */
  function deletedHands(deletions) {
    const hands = deletions.reduce((sum, deletion) => sum + deletion.hands, 0);
    const results = deletions.reduce((sum, deletion) => sum + deletion.summaries, 0);
    const deleted =
      counted(hands, "deleted hand") + (results ? ` and ${counted(results, "tournament result")}` : "");
    async function forget() {
      const { forgotten } = await post("forget", { through: deletions.at(-1)?.number });
      dialog.close();
      changed(`${counted(forgotten, "deleted hand")} erased for good.`);
    }
    const ask = () => confirm("This cannot be undone.", `Erase ${deleted}`, forget);
    return row(hint(`${deleted} can still be restored.`), button("Forget them for good", ask));
  }

  /** @param {string} hero */
  function rememberedHero(hero) {
    async function forget() {
      await post("forget", { hero });
      dialog.close();
      changed(`${hero} is no longer remembered as the hero.`);
    }
    return row(
      hint(`${hero} is remembered as the hero.`),
      button(`Forget ${hero}`, () => attempt(forget)),
    );
  }

  /** Everything is counted anew, since another tab may have changed it. */
  async function count() {
    const kept = await post("kept-hands", {});
    if (kept.hands !== view.kept.hands) changed("");
    const scopes = await scopesOf(page.state, view);
    let scope = scopes[0];
    const [exporter, deleter] = [
      button("Export", () => attempt(() => save(scope)), { icon: "download" }),
      button("Delete…", () => confirmRemoval(scope)),
    ];
    /** @param {string} label */
    function choose(label) {
      scope = scopes.find((each) => each.label === label) ?? scope;
      exporter.disabled = deleter.disabled = !scope.hands && Boolean(scope.which.filters || !kept.skipped);
      fill(outcome);
    }
    const choices = scopes.map(({ label }) => /** @type {const} */ ([label, label]));
    const field = choiceField({ label: "Which hands", choices }, choose);
    field.show(scope.label);
    choose(scope.label);
    fill(
      body,
      hint(
        `${counted(kept.hands, "hand")} kept ${PLACE}`,
        kept.skipped > 0 && `, and the text of ${counted(kept.skipped, "skipped hand")}`,
        ". ",
        onDevice && "Clearing this site's data deletes them, so export a copy.",
      ),
      scopes.length > 1 && field.element,
      row(exporter, deleter),
      kept.deletions.length > 0 && deletedHands(kept.deletions),
      kept.heroes.map(rememberedHero),
    );
  }

  attempt(count);
}

/** Download an export, and return how many hands it has. @param {Arguments<"export">} which */
export async function downloadHands(which) {
  const { exported, base64 } = await post("export", which);
  download("hands.zip", new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  return exported;
}

/** Return what can be chosen. The first is what the page is showing. @param {ReviewState} state @param {View} view */
async function scopesOf(state, { source, currency, stats }) {
  const game = stats.games.length > 1 ? stats.game : "";
  /** @param {(count: string) => string} labelFor @param {Scope["which"]} which @returns {Promise<Scope>} */
  async function scope(labelFor, which) {
    const found = await chosen(which);
    return { ...found, which, label: labelFor(number(found.hands)) };
  }
  const all = await scope((count) => `All ${count}`, {});
  if (!source.stored) return [all];
  const hero = state.hero.trim() || undefined;
  /** @param {string} only a currency, or none */
  const which = (only) => ({
    hero,
    filters: Object.fromEntries(
      Object.entries(listFiltersOf({ ...state, game }, only)).filter(([, text]) => text.trim()),
    ),
  });
  const isFiltered = Boolean(hero) || Object.keys(which("").filters).length > 0;
  // A leak narrows the list too, but hands cannot be chosen by it.
  const where = state.leak ? "within the filters, in this leak or not" : "in the list";
  const listed = await scope((count) => `The ${count} ${where}`, which(currency));
  if (!isFiltered) {
    if (listed.hands === all.hands) return [all];
    return state.currency ? [listed, all] : [all, listed];
  }
  // The list shows one currency at a time, but a day or a seat has hands in any.
  const passing = await scope((count) => `The ${count} in any currency`, which(""));
  if (passing.hands === listed.hands) return [listed, all];
  const isListAlone = state.search.trim() || state.behind.some(Boolean);
  return isListAlone ? [listed, passing, all] : [passing, listed, all];
}

/** A hero who is in none of the kept hands is refused, and then there are none. @param {Scope["which"]} which */
function chosen(which) {
  return post("chosen-hands", which).catch((error) => {
    if (error instanceof Refusal && error.field === "hero") return NO_HANDS;
    throw error;
  });
}
