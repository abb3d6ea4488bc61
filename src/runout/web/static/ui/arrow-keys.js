/** Makes a grid of buttons one stop for Tab, with the arrow keys moving inside it. */

/**
 * @param {HTMLElement} container
 * @param {readonly HTMLButtonElement[]} buttons in reading order
 * @param {(target: HTMLButtonElement, event: KeyboardEvent) => void} [onMove] called before the focus moves
 */
export function useArrowKeys(container, buttons, onMove) {
  /** @param {EventTarget | null | undefined} stop */
  function setStop(stop) {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
  setStop(buttons.find((button) => !button.disabled));
  container.addEventListener("focusin", ({ target }) => {
    if (buttons.some((button) => button === target)) setStop(target);
  });
  container.addEventListener("keydown", (event) => {
    const from = buttons.find((button) => button === event.target);
    if (!from || event.altKey || event.metaKey || !/^(Arrow|Home$|End$)/.test(event.key)) return;
    event.preventDefault();
    const enabled = buttons.filter((button) => !button.disabled);
    const target = neighbour(enabled, from, event.key);
    if (!target) return;
    onMove?.(target, event);
    target.focus();
  });
}

/**
 * Goes by where the buttons are drawn, as a grid may wrap differently on a phone.
 * @param {HTMLButtonElement[]} buttons
 * @param {HTMLButtonElement} from
 * @param {string} key
 */
function neighbour(buttons, from, key) {
  const origin = from.getBoundingClientRect();
  const placed = buttons.map((button) => {
    const box = button.getBoundingClientRect();
    const across = Math.round((box.left - origin.left) / origin.width);
    return { button, across, down: Math.round((box.top - origin.top) / origin.height) };
  });
  const row = placed.filter(({ down }) => down === 0);
  if (key === "Home") return row[0].button;
  if (key === "End") return row.at(-1)?.button;
  if (key === "ArrowLeft") return row.findLast(({ across }) => across < 0)?.button;
  if (key === "ArrowRight") return row.find(({ across }) => across > 0)?.button;
  const ahead = placed.filter(({ down }) => (key === "ArrowDown" ? down > 0 : down < 0));
  ahead.sort((a, b) => Math.abs(a.down) - Math.abs(b.down) || Math.abs(a.across) - Math.abs(b.across));
  return ahead[0]?.button;
}
