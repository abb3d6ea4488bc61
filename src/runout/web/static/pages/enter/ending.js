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

/** @import { Arguments } from "../../api/client.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Hand } from "./state.js" */

const PLACE = onDevice ? "in this browser" : "on this computer";
const NOT_KEPT = { key: null, differs: false };

/** @param {Editing} editing */
export function ending(editing) {
  const { page } = editing;
  let [id, phh] = ["", ""];
  const news = h("div", { class: "live-news", role: "status" });
  const save = () => download(`hand-${id}.phh`, new Blob([phh], { type: "text/plain" }));
  const open = button("", () => attempt(mark), { look: "primary" });
  const actions = h(
    "div",
    { class: "live-actions" },
    open,
    button("Keep", () => attempt(keepUnlessChanged), { icon: "check" }),
    button("PHH file", save, { icon: "download" }),
    button("Next hand", () => editing.nextHand(), { icon: "plus" }),
  );
  const more = hint("You have folded, so the rest is optional.");
  const element = h("div", { class: "stack", hidden: true }, actions, news, more);

  /** Ask about this hand. If it has been changed or left meanwhile, there is no answer. @template {"keep-hand" | "kept-version"} C @param {C} command */
  async function ask(command) {
    const asked = phh;
    const answer = await post(command, /** @type {Arguments<C>} */ ({ phh }));
    return asked === phh && !page.signal.aborted ? answer : undefined;
  }

  /** An earlier version is settled first, or the replay would count the hand twice. */
  async function mark() {
    const kept = await ask("kept-version").catch((error) => {
      // With the kept hands out of reach, the hand can be marked all the same.
      if (error instanceof Refusal && ["token", "db"].includes(error.field ?? "")) return NOT_KEPT;
      throw error;
    });
    if (kept?.differs) askWhichToKeep(mark);
    else if (kept) location.hash = linkTo("review", kept.key ? { kept_hand: kept.key } : { history: phh });
  }

  async function keepUnlessChanged() {
    const kept = await ask("kept-version");
    if (kept?.differs) askWhichToKeep();
    else if (kept) await keep();
  }

  async function keep() {
    const kept = await ask("keep-hand");
    if (!kept) return false;
    const how = kept.replaced ? ", in place of its earlier version" : kept.changed ? "" : " already";
    fill(news, callout("good", `This hand is kept ${PLACE}${how}.`));
    return true;
  }

  async function keepAsAnother() {
    const { state } = page;
    const renamed = await post("enter", { ...requestOf(state), id: beginning().id });
    if (state !== page.state) return false;
    [id, phh] = [renamed.id, renamed.phh ?? ""];
    page.set({ id });
    return keep();
  }

  /** @param {() => Promise<void>} [carryOn] */
  function askWhichToKeep(carryOn) {
    /** @param {string} label @param {() => Promise<boolean>} way */
    const choice = (label, way) => button(label, () => attempt(async () => (await way()) && carryOn?.()));
    const words = "You kept this hand before you changed it. Is this a correction, or another hand?";
    fill(
      news,
      callout("warn", h("p", {}, words), row(choice("Replace it", keep), choice("Keep both", keepAsAnother))),
    );
  }

  /** One thing at a time, so that a double click keeps one hand. @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(news, callout("bad", error.message));
    } finally {
      element.ariaBusy = "false";
    }
  }

  return {
    element,
    /** @param {Hand} hand */
    show(hand) {
      // While a step is being put right, the answer is for only part of the hand.
      const history = (!page.state.at && hand.phh) || "";
      element.hidden = !history;
      // The coach marks only Hold'em.
      fill(open, page.state.game === "holdem" ? "Mark this hand" : "Replay this hand");
      more.hidden = hand.needs === "nothing";
      if (history === phh) return;
      [id, phh] = [hand.id, history];
      fill(news);
    },
  };
}
