/** What can be done with a hand once the player's result is known: mark it, keep it, or download it. */

import { post, Refusal } from "../../api/client.js";
import { onDevice } from "../../api/transport.js";
import { linkTo } from "../../shell/link.js";
import { callout } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { hint, row } from "../shared/layout.js";
import { beginning, requestOf } from "./state.js";

/** @import { Editing } from "./editing.js" */
/** @import { Hand } from "./state.js" */

const PLACE = onDevice ? "in this browser" : "on this computer";

/** @param {Editing} editing */
export function ending(editing) {
  const { page } = editing;
  let [id, phh] = ["", ""];
  const news = h("div", { class: "live-news", role: "status" });
  const mark = h("a", { class: "button primary" }, "Mark this hand");
  const save = () => download(`hand-${id}.phh`, new Blob([phh], { type: "text/plain" }));
  const actions = h(
    "div",
    { class: "live-actions" },
    mark,
    button("Keep", () => attempt(() => keep(phh, false)), { icon: "check" }),
    button("PHH file", save, { icon: "download" }),
    button("Next hand", () => editing.nextHand(), { icon: "plus" }),
  );
  const more = hint("You have folded, so the rest is optional.");
  const element = h("div", { class: "stack", hidden: true }, actions, news, more);

  /** @param {string} history @param {boolean} replace */
  async function keep(history, replace) {
    const kept = await post("keep-hand", { phh: history, replace });
    if (history !== phh) return;
    if (kept.earlier && !kept.changed) return askWhichToKeep();
    mark.href = linkTo("review", { kept_hand: kept.key });
    const how = kept.earlier ? ", in place of its earlier version" : kept.changed ? "" : " already";
    fill(news, callout("good", `This hand is kept ${PLACE}${how}.`));
  }

  function askWhichToKeep() {
    const replace = button("Replace it", () => attempt(() => keep(phh, true)));
    const both = button("Keep both", () => attempt(keepAsAnother));
    const words = h(
      "p",
      {},
      "You kept this hand before you changed it. Is this a correction, or another hand?",
    );
    fill(news, callout("warn", words, row(replace, both)));
  }

  async function keepAsAnother() {
    const { state } = page;
    const renamed = await post("enter", { ...requestOf(state), id: beginning().id });
    if (state !== page.state) return;
    [id, phh] = [renamed.id, renamed.phh ?? ""];
    page.set({ id });
    await keep(phh, false);
  }

  /** @param {() => Promise<void>} work */
  async function attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(news, callout("bad", error.message));
    }
  }

  return {
    element,
    /** @param {Hand} hand */
    show(hand) {
      // While a step is being put right, the answer is for only part of the hand.
      const history = (!page.state.at && hand.phh) || "";
      element.hidden = !history;
      more.hidden = hand.needs === "nothing";
      if (history === phh) return;
      [id, phh] = [hand.id, history];
      mark.href = linkTo("review", { history });
      fill(news);
    },
  };
}
