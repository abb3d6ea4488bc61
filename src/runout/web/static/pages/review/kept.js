/** Keeping hands for another day, and undoing a deletion. */

import { post, Refusal } from "../../api/client.js";
import { linkToPage } from "../../shell/link.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, counted, number } from "../../ui/format.js";
import { uploadOf } from "../shared/uploads.js";
import { downloadHands, openManager, PLACE } from "./manager.js";
import { pastedText } from "./sources.js";
import { FRESH_VIEW, held } from "./state.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Upload } from "../shared/upload-parts.js" */
/** @import { defaults, ReviewState } from "./state.js" */
/** @import { View, Viewer } from "./viewer.js" */

/** @param {Form<typeof defaults>} form @param {Viewer} viewer @param {() => void} askAgain */
export function keptHands(form, viewer, askAgain) {
  const { page } = form;
  /** @type {View} */
  let view;
  let news = "";
  const status = h("p", { class: "hint", role: "status" });

  /** @param {string} what @param {Partial<ReviewState>} [change] */
  function changed(what, change = {}) {
    news = what;
    viewer.forget();
    page.set(change);
    askAgain();
  }

  /** A button that is out of use while it works. @param {string} label @param {() => Promise<void>} work @param {Parameters<typeof button>[2]} options */
  function action(label, work, options) {
    const control = button(label, run, options);
    async function run() {
      control.disabled = true;
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refusal)) {
          if (page.signal.aborted) return;
          throw error;
        }
        changed(`${capitalised(error.message)}.`);
      } finally {
        control.disabled = false;
      }
    }
    return control;
  }

  async function keepAll() {
    const asked = page.state;
    const pasted = pastedText(asked);
    // Asking again first has the engine read anew any hands that it no longer holds.
    viewer.forget();
    const { source, open, currency, stats } = await viewer.view(asked, {
      post,
      signal: page.signal,
      report() {},
    });
    const tally = { added: 0, skipped: 0, notices: new Set() };
    if (!source.sample && source.held.length) {
      const { added } = await post("import", { held: source.held });
      tally.added += added;
    }
    for (const [at, part] of source.large.entries()) {
      fill(status, `Keeping part ${number(at + 1)} of ${number(source.large.length)}…`);
      await keepPart(part, tally);
    }
    const sentences = [
      `${counted(tally.added, "hand")} added${tally.skipped ? `, ${number(tally.skipped)} skipped` : ""}.`,
      ...tally.notices,
      asked.hero.trim() && (await remember(asked.hero)),
    ];
    // Only what was kept leaves the page: more may have been chosen or pasted in the meantime.
    const now = page.state;
    changed(sentences.filter(Boolean).join(" "), {
      files: held(now.files.filter((label) => !source.labels.includes(label))),
      ...(source.hasPaste && pastedText(now) === pasted && { text: "", paste: "" }),
      ...(now === asked &&
        !source.sample && {
          currency,
          game: stats.games.length > 1 ? stats.game : "",
          hand: open?.key ?? "",
        }),
      kept: "",
    });
  }

  const keep = action("Keep these hands", keepAll, { look: "primary", icon: "check" });
  const keepHero = action("Remember this hero", async () => changed(await remember(page.state.hero)), {});
  const undo = action(
    "",
    async () => {
      const { restored } = await post("restore", { deletion: view.kept.deletions.at(-1)?.number });
      changed(`${counted(restored, "hand")} restored.`, { ...FRESH_VIEW, kept: "" });
    },
    {},
  );
  const salvage = action(
    "Export what can be read",
    async () => changed(`${counted(await downloadHands({ salvage: true }), "hand")} exported.`),
    { icon: "download" },
  );
  const retry = button("Try again", () => changed(""));
  const toggle = button("", () => page.set({ ...FRESH_VIEW, kept: page.state.kept === "no" ? "" : "no" }), {
    look: "quiet",
  });
  const manage = button("Export or delete", () => openManager(page, view, changed), { look: "quiet" });
  const element = h(
    "div",
    { class: "row review-kept", hidden: true },
    keep,
    status,
    undo,
    keepHero,
    salvage,
    retry,
    toggle,
    manage,
  );

  return {
    element,
    /** @param {View} next */
    show(next) {
      view = next;
      const { source, stats, kept } = view;
      const own = source.held.length > 0 && !source.sample;
      const fresh = own ? stats.unstored : 0;
      const deletion = kept.deletions.at(-1);
      const hero = page.state.hero.trim();
      keep.hidden = Boolean(viewer.locked) || !(kept.would_change || source.large.length);
      keepHero.hidden = !keep.hidden || !source.stored || !hero || kept.heroes.includes(hero);
      salvage.hidden = !viewer.locked.includes("is damaged");
      retry.hidden = !viewer.locked.includes("in use by another program");
      undo.hidden = !deletion;
      fill(undo, deletion && `Undo: restore ${contentsOf(deletion)}`);
      manage.hidden = !(kept.hands || kept.skipped || deletion || kept.heroes.length);
      toggle.hidden = !kept.hands || (source.stored && !own);
      fill(toggle, source.stored ? "Leave out the kept hands" : "Show the kept hands");
      const sentences = [
        news,
        source.large.length > 0 && "Your files have too many hands to review until they are kept.",
        source.sample && "This is a made-up sample.",
        fresh > 0 && `${counted(fresh, "hand")} will be forgotten when you leave.`,
        !fresh &&
          kept.would_change &&
          "These files have copies, skipped hands or summaries that are not kept yet.",
        kept.hands > 0 && `${counted(kept.hands, "hand")} kept ${PLACE}.`,
        viewer.locked && `${capitalised(viewer.locked)}.`,
      ];
      const entry = source.sample && [
        " No history? ",
        h("a", { href: linkToPage("enter") }, "Enter a hand"),
        ".",
      ];
      fill(status, sentences.filter(Boolean).join(" "), entry);
      element.hidden = false;
      news = "";
    },
  };
}

/** @param {View["kept"]["deletions"][number]} deletion */
function contentsOf({ hands, summaries }) {
  const parts = [hands && counted(hands, "hand"), summaries && counted(summaries, "tournament result")];
  return parts.filter(Boolean).join(" and ") || "skipped hands";
}

/**
 * A part that is refused stops no other.
 * @param {Upload[]} part @param {{added: number, skipped: number, notices: Set<unknown>}} tally
 */
async function keepPart(part, tally) {
  try {
    const { added, skipped } = await post("import", await uploadOf(part));
    tally.added += added;
    tally.skipped += skipped.length;
  } catch (error) {
    if (!(error instanceof Refusal && error.field === "files")) throw error;
    tally.notices.add(`Part of ${part[0].path} was not kept: ${error.message}.`);
  }
}

/** Have the database remember a name, and say how that went. @param {string} hero */
async function remember(hero) {
  const { notices } = await post("import", { hero });
  return notices.length ? `${capitalised(notices.join("; "))}.` : `${hero.trim()} is remembered as the hero.`;
}
