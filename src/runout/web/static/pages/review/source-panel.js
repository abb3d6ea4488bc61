/** The place to drop files, paste hands and name the hero. */

import { onDevice } from "../../api/transport.js";
import { errorLine, textField } from "../../forms/fields.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { droppedFiles, holdFiles, looseFiles } from "./sources.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { example } from "./page.js" */
/** @import { Upload } from "./sources.js" */

const LONGEST_IN_A_LINK = 50_000;
const NEW_HANDS = { text: "", files: "", currency: "", hand: "", step: "" };

/** @param {Form<typeof example>} form @param {() => void} retry */
export function sourcePanel(form, retry) {
  const { page } = form;
  /** @param {Upload[]} files */
  function take(files) {
    if (files.length === 0) return;
    const label = holdFiles(files);
    // After a reload the link still names its files, and choosing them again keeps its place.
    if (label === page.state.files) retry();
    else page.set({ ...NEW_HANDS, files: label, hero: "" });
  }

  const paste = textField(
    {
      label: "Or paste hands",
      rows: 2,
      hint: "PokerStars, GGPoker, Winamax, 888, PartyPoker or PHH.",
    },
    (text, options) => {
      if (text.length > LONGEST_IN_A_LINK) take(looseFiles([new File([text], "pasted text")]));
      else page.set({ ...NEW_HANDS, text }, options);
    },
  );
  form.fields.set("text", paste);
  page.watch(({ text }) => paste.show(text));
  const hero = form.text("hero", { label: "Hero", placeholder: "Detected", hint: "The player to review." });
  const element = h("section", { class: "panel review-source", "aria-label": "Hands to review" });
  fill(element, dropZone(form, take), paste.element, hero);
  return element;
}

/** @param {Form<typeof example>} form @param {(files: Upload[]) => void} take */
function dropZone({ page, fields }, take) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    take(looseFiles(input.files ?? []));
    input.value = "";
  });
  const choose = button("Choose files", () => input.click(), { icon: "upload", look: "primary" });
  const sample = button("Back to the sample", () => page.set({ ...NEW_HANDS, hero: "" }), { look: "quiet" });
  const status = h("p", { class: "hint", role: "status" });
  const { element: error, setError } = errorLine(choose);
  const zone = h(
    "div",
    { class: "drop-zone" },
    h("div", { class: "row" }, choose, sample),
    status,
    onDevice && h("p", { class: "hint" }, "Hand histories never leave this device."),
    error,
    input,
  );
  fields.set("files", { element: zone, setError, show() {} });

  page.watch(({ files, text }) => {
    sample.hidden = !files && !text.trim();
    const advice = "Or drop files, folders or zips here.";
    fill(status, files ? `Reviewing ${files}.` : [advice, sample.hidden && " Below is a made-up sample."]);
  });

  // The whole window takes the drop: a near miss would make the browser open the file instead.
  /** @param {DragEvent} event */
  async function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("ready", event.type === "dragover");
    if (event.type === "drop") take(await droppedFiles(event.dataTransfer));
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal: page.signal });
  }
  return zone;
}
