/** The players left and the prizes, which two of the views ask for. */

/** @import { Form } from "../../forms/form.js" */
/** @import { example } from "./page.js" */

/** @param {Form<typeof example>} form */
export function fieldAndPrizes(form) {
  return [
    form.text("stacks", {
      label: "Stacks",
      rows: 2,
      wide: true,
      hint: "Everyone left. A pasted column will do.",
    }),
    form.text("payouts", { label: "Payouts", rows: 2, wide: true, hint: "First place first." }),
  ];
}
