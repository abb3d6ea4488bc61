/** Stops the presses that a player did not mean, on every page. */

const CONTROL = "button, a, summary, dialog";
// Where blocks.css turns the pointer away, this turns the keyboard away too.
const PENDING = '.answer[aria-busy="true"]:not(.steady) :is(button, a)';
const SAME_PLACE_PX = 6;

export function guardPresses() {
  /** @type {{control?: Element | null, x: number, y: number}} */
  let last = { x: 0, y: 0 };

  /** @param {MouseEvent} event */
  function guard(event) {
    const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
    const [x, y] = [event.clientX, event.clientY];
    const again = event.detail > 1 && Math.hypot(x - last.x, y - last.y) <= SAME_PLACE_PX;
    // The first click of a double click may put something else under the pointer, or renumber the rows.
    const unmeant = again && (control !== last.control || control?.matches(".once"));
    if (!again) last = { control, x, y };
    if (!control || !(unmeant || control.matches(PENDING))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", guard, { capture: true });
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
