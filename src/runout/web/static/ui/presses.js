/** Stops the presses that a player did not mean, on every page. */

const CONTROL = "button, a, summary, dialog";
// Where blocks.css turns the pointer away, this turns the keyboard away too.
const PENDING = '.answer[aria-busy="true"]:not(.steady) :is(button, a)';
const SAME_PLACE_PX = 6;
const DOUBLE_CLICK_MS = 500;

export function guardPresses() {
  /** The last click that was not the second of a pair. @type {{event: MouseEvent, control: Element | null} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const inSamePlace = ({ clientX, clientY }) =>
    last && Math.hypot(clientX - last.event.clientX, clientY - last.event.clientY) <= SAME_PLACE_PX;

  /** @param {MouseEvent} event */
  function guardClick(event) {
    const control = around(event, CONTROL);
    const again = event.detail > 1 && inSamePlace(event);
    // The first click of a double click may put something else under the pointer, or renumber the rows.
    const unmeant = again && (control !== last?.control || control?.matches(".once"));
    if (!again) last = { event, control };
    if (!control || !(unmeant || control.matches(PENDING))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** The grid paints before there is a click, and may just have opened under the pointer. @param {PointerEvent} event */
  function guardStroke(event) {
    const soon = last && event.timeStamp - last.event.timeStamp < DOUBLE_CLICK_MS;
    const dialog = around(event, "dialog");
    if (soon && inSamePlace(event) && dialog && !dialog.contains(last?.control ?? null))
      event.stopPropagation();
  }

  addEventListener("click", guardClick, { capture: true });
  addEventListener("pointerdown", guardStroke, { capture: true });
  // Outside a text box, the browser would undo the typing in whichever box was used last.
  addEventListener(
    "keydown",
    (event) => undoKey(event) && !isTextBox(event.target) && event.preventDefault(),
  );
}

/** @param {KeyboardEvent} event */
export function undoKey({ key, ctrlKey, metaKey, shiftKey }) {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return undefined;
  return shiftKey || key.toLowerCase() === "y" ? "redo" : "undo";
}

/** @param {EventTarget | null} target */
export function isTextBox(target) {
  return target instanceof Element && target.matches(":read-write");
}

/** @param {Event} event @param {string} selector */
function around({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}
