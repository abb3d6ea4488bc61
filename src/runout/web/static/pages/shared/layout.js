/** Short names for the layout classes. */

import { h } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/** @param {...Child} children */
export const fields = (...children) => h("div", { class: "fields" }, ...children);

/** @param {...Child} children */
export const stats = (...children) => h("div", { class: "stats figures-grid" }, ...children);

/** @param {...Child} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** Links to other pages. @param {...Child} children */
export const onward = (...children) => h("div", { class: "row tight end" }, ...children);

/** @param {...Child} children */
export const hint = (...children) => h("p", { class: "hint" }, ...children);

/** A quiet remark, such as beside a panel's heading. @param {Child} text */
export const aside = (text) => h("span", { class: "muted" }, text);
