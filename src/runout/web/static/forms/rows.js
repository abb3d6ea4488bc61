/** Rows that follow the length of a list in the state. Those that stay are kept, with their focus. */

/** @import { Field } from "./fields.js" */

/**
 * @template {{element: HTMLElement, field: Field}} Row
 * @param {HTMLElement} container
 * @param {Map<string, Field>} fields a form's fields
 * @param {(at: number) => string} name the server's name for a row's argument
 * @param {(at: number) => Row} create
 * @returns {(values: readonly string[]) => readonly Row[]} shows the values, and gives the rows
 */
export function fieldRows(container, fields, name, create) {
  /** @type {Row[]} */
  const rows = [];
  return (values) => {
    while (rows.length > values.length) {
      rows.pop()?.element.remove();
      fields.delete(name(rows.length));
    }
    for (const [at, value] of values.entries()) {
      if (at === rows.length) {
        rows.push(create(at));
        fields.set(name(at), rows[at].field);
        container.append(rows[at].element);
      }
      rows[at].field.show(value);
    }
    return rows;
  };
}
