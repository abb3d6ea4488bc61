/** Keeping hands for another day, and exporting or deleting those that are kept. */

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

/** @import { Form } from "../../forms/form.js" */
/** @import { example, ReviewPage } from "./state.js" */
/** @import { View, Viewer } from "./viewer.js" */

const PLACE = onDevice ? "in this browser" : "on this computer";

/** @param {Form<typeof example>} form @param {Viewer} viewer @param {() => void} askAgain */
export function keptHands(form, viewer, askAgain) {
  const { page } = form;
  /** @type {View} */
  let view;
  let news = "";
  const status = h("p", { class: "hint", role: "status" });

  /** @param {string} what @param {Partial<typeof example>} change */
  function changed(what, change) {
    news = what;
    viewer.forget();
    page.set(change);
    askAgain();
  }

  async function keepAll() {
    keep.disabled = true;
    try {
      // Asking again first has the engine read anew any hands that it no longer holds.
      viewer.forget();
      const asking = { post, signal: page.signal, report() {} };
      const { source, open, currency } = await viewer.view(page.state, asking);
      if (source.sample) return;
      const { added } = await post("import", { held: source.held });
      const cleared = { files: [""], text: "", paste: "", kept: "", currency, hand: open?.key ?? "" };
      changed(`${counted(added, "hand")} added.`, cleared);
    } catch (error) {
      if (error instanceof Refusal) form.showError(error);
      else if (!page.signal.aborted) throw error;
    } finally {
      keep.disabled = false;
    }
  }

  const keep = button("Keep these hands", keepAll, { look: "primary", icon: "check" });
  const toggle = button(
    "",
    () => page.set({ ...FRESH_VIEW, hero: "", kept: view.source.stored ? "no" : "" }),
    { look: "quiet" },
  );
  const manage = button("Export or delete", () => openManager(page, view, changed), { look: "quiet" });
  const element = h("div", { class: "row review-kept", hidden: true }, keep, status, toggle, manage);

  return {
    element,
    /** @param {View} next */
    show(next) {
      view = next;
      const { source, stats } = view;
      const [own, kept] = [source.held.length > 0 && !source.sample, source.keptCount > 0];
      const fresh = own && stats.unstored > 0;
      keep.hidden = !fresh || Boolean(viewer.locked);
      manage.hidden = !kept;
      toggle.hidden = !kept || (source.stored && !own);
      fill(toggle, source.stored ? "Leave out the kept hands" : "Show the kept hands");
      const words = [
        news,
        source.sample && "Below is a made-up sample.",
        fresh && `${counted(stats.unstored, "hand")} will be forgotten when you leave.`,
        kept && `${counted(source.keptCount, "hand")} kept ${PLACE}.`,
        viewer.locked && `${capitalised(viewer.locked)}.`,
      ];
      fill(status, words.filter(Boolean).join(" "));
      element.hidden = false;
      news = "";
    },
  };
}

/** @param {ReviewPage} page @param {View} view @param {(what: string, change: Partial<typeof example>) => void} changed */
async function openManager(page, { source, currency }, changed) {
  const { hero } = page.state;
  const listed = {
    hero,
    filters: { ...(hero.trim() && { opportunity: "saw_flop" }), ...listFiltersOf(page.state, currency) },
  };
  const counts = { all: source.keptCount, listed: 0 };
  /** @type {keyof typeof counts} */
  let scope = "all";
  const [choice, outcome] = [h("div"), h("div", { "aria-live": "polite" })];
  const which = () => (scope === "all" ? {} : listed);

  /** @param {() => Promise<void>} work */
  async function attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(outcome, callout("bad", error.message));
    }
  }
  async function save() {
    const { exported, base64 } = await post("export", which());
    download("hands.zip", new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    fill(outcome, callout("good", `${counted(exported, "hand")} exported, as their sites wrote them.`));
  }
  async function remove() {
    fill(outcome);
    const { deleted } = await post("delete", scope === "all" ? { all: true } : listed);
    dialog.close();
    changed(`${counted(deleted, "hand")} deleted.`, { ...FRESH_VIEW, hero: "" });
  }
  function confirm() {
    const sure = button(`Delete ${counted(counts[scope], "hand")}`, () => attempt(remove));
    fill(
      outcome,
      callout("warn", h("p", {}, "This cannot be undone. Your own files are not touched."), sure),
    );
  }
  const dialog = openDialog(
    { title: "Kept hands", class: "kept-hands" },
    hint(
      `${counted(counts.all, "hand")} kept ${PLACE}. `,
      onDevice && "Clearing this site's data deletes them, so export a copy.",
    ),
    choice,
    row(
      button("Export", () => attempt(save), { icon: "download" }),
      button("Delete…", confirm),
    ),
    outcome,
  );
  if (source.stored && currency) {
    // A hero who is only in hands that are not kept is refused, and then there are none to offer.
    counts.listed = await post("hands", { ...listed, limit: 1 }).then(
      (list) => list.hand_count,
      () => 0,
    );
  }
  if (counts.listed === 0 || counts.listed === counts.all) return;
  const choices = /** @type {const} */ ([
    ["all", `All ${number(counts.all)}`],
    ["listed", `The ${number(counts.listed)} in the list`],
  ]);
  const field = choiceField({ label: "Which hands", choices }, (chosen) => {
    scope = chosen === "all" ? "all" : "listed";
    fill(outcome);
  });
  field.show(scope);
  fill(choice, field.element);
}
