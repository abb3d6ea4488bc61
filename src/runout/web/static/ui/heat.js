/** The colour scale for equity. Whatever wears it also shows the figure. */

import { h } from "./dom.js";

export function heatLegend() {
  return h("span", { class: "heat-legend" }, "0%", h("span", { class: "heat-scale" }), "100% equity");
}
