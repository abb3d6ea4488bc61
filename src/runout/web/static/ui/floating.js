/** What floats at the foot of the window must not hide what the player is doing. */

/**
 * Scroll the field being typed in, or the control that the keyboard has reached,
 * out from under what floats over the inputs.
 * @param {HTMLElement} inputs
 * @param {HTMLElement} floating
 * @param {AbortSignal} until
 */
export function keepClear(inputs, floating, until) {
  function uncover() {
    const field =
      inputs.querySelector(".field:has(input[type=text]:focus, textarea:focus)") ??
      inputs.querySelector(":focus-visible");
    if (!field || floating.contains(field)) return;
    const [under, over] = [field.getBoundingClientRect(), floating.getBoundingClientRect()];
    const covered = under.right > over.left && under.bottom > over.top && under.top < over.bottom;
    if (covered) scrollBy(0, under.bottom - over.top + 8);
  }
  // A press that gives the focus must end where it began, so this waits for the click or the key.
  for (const type of ["click", "keyup", "input"]) inputs.addEventListener(type, uncover);
  const sizes = new ResizeObserver(uncover);
  sizes.observe(floating);
  sizes.observe(inputs);
  until.addEventListener("abort", () => sizes.disconnect());
}
