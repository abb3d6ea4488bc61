/** The place to drop files and paste hands. */

import { onDevice } from "../../api/transport.js";
import { errorLine, textField } from "../../forms/fields.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { droppedFiles, looseFiles } from "../shared/uploads.js";
import { holdFiles, holdPaste, isRefused, pastedText } from "./sources.js";
import { held, NEW_HANDS } from "./state.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { defaults } from "./state.js" */
/** @import { Upload } from "../shared/upload-parts.js" */

const LONGEST_IN_A_LINK = 50_000;

/** @param {Form<typeof defaults>} form @param {() => void} retry @param {HTMLElement} kept */
export function sourcePanel(form, retry, kept) {
  const { page } = form;
  /** @param {Upload[]} files */
  function take(files) {
    if (files.length === 0) return;
    const label = holdFiles(files);
    const earlier = page.state.files.filter((each) => each && !isRefused(each));
    // After a reload the link still names its files, and choosing them again keeps its place.
    if (earlier.includes(label)) return retry();
    page.set({ ...NEW_HANDS, files: held([...earlier, label]) });
  }

  const paste = textField(
    { label: "Or paste hands", rows: 1, placeholder: "Or paste hands" },
    (text, options) => {
      const pasted =
        text.length > LONGEST_IN_A_LINK ? { text: "", paste: holdPaste(text) } : { text, paste: "" };
      page.set({ ...NEW_HANDS, ...pasted }, options);
    },
  );
  form.fields.set("text", paste);
  page.watch((state) => paste.show(pastedText(state)));
  const element = h("section", { class: "panel review-source", "aria-label": "Hands to review" });
  fill(element, dropZone(form, take), paste.element, kept);
  return element;
}

/** @param {Form<typeof defaults>} form @param {(files: Upload[]) => void} take */
function dropZone({ page, fields }, take) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    take(looseFiles(input.files ?? []));
    input.value = "";
  });
  const choose = button("Choose files", () => input.click(), { icon: "upload", look: "primary" });
  const clear = button(
    "Clear",
    () => page.set({ ...NEW_HANDS, files: [""], text: "", paste: "", hero: "", kept: "" }),
    { look: "quiet" },
  );
  const status = h("p", { class: "hint", role: "status" });
  const { element: error, setError } = errorLine(choose);
  const zone = h("div", { class: "row drop-zone" }, choose, clear, status, error, input);
  fields.set("files", { element: zone, setError, show() {} });

  page.watch(({ files, text, paste }) => {
    const names = files.filter(Boolean);
    clear.hidden = names.length === 0 && !text.trim() && !paste;
    status.classList.toggle("idle", names.length === 0);
    fill(
      status,
      names.length
        ? `Reviewing ${names.join(", ")}. Drop more to add them.`
        : [
            "Or drop files, folders or zips from most poker sites.",
            onDevice && " They never leave this device.",
          ],
    );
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
