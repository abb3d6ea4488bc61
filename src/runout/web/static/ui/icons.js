/** Line icons on a 20 × 20 square. They are decoration: the words beside them carry the meaning. */

import { svg } from "./dom.js";

const PATHS = {
  alert: "M10 3 2.5 16.5h15zM10 8.5v3.5M10 14.3v.01",
  arrow: "M4 10h12M11.5 5.5 16 10l-4.5 4.5",
  barred: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M5.2 5.2l9.6 9.6",
  book: "M10 5.5C8.5 4.2 6 4 3 4v11c3 0 5.5.2 7 1.5 1.5-1.3 4-1.5 7-1.5V4c-3 0-5.5.2-7 1.5v11",
  cards:
    "M8 3.5h7a1.5 1.5 0 0 1 1.5 1.5v10a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 15V5A1.5 1.5 0 0 1 8 3.5M3.5 6v8M11.5 7.5l2 2.5-2 2.5-2-2.5z",
  check: "m4 10.5 4 4 8-9",
  close: "m5 5 10 10M15 5 5 15",
  crown: "M4.5 15.5h11L17 6l-4 3.5-3-5-3 5L3 6z",
  dice: "M6 3h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3M7 7v.01M10 10v.01M13 13v.01",
  down: "m5.5 8 4.5 4.5L14.5 8",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  grid: "M3.5 3.5h13v13h-13zM3.5 7.8h13M3.5 12.2h13M7.8 3.5v13M12.2 3.5v13",
  info: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M10 9.5v4M10 6.7v.01",
  link: "m8 12 4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1",
  moon: "M16.5 11.8A7 7 0 1 1 8.2 3.5a5.9 5.9 0 0 0 8.3 8.3",
  percent: "M15.5 4.5l-11 11M6 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4M14 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  plus: "M10 4v12M4 10h12",
  redo: "m13 4 4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11",
  split: "M4.5 7.5h11M4.5 12.5h11",
  sun: "M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6M10 2v2M10 16v2M2 10h2M16 10h2M4.4 4.4l1.3 1.3M14.3 14.3l1.3 1.3M4.4 15.6l1.3-1.3M14.3 5.7l1.3-1.3",
  target: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M10 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  trophy: "M6 3h8v5a4 4 0 0 1-8 0zM6 4.5H3c0 3 1 4.5 3.2 4.5M14 4.5h3c0 3-1 4.5-3.2 4.5M10 12v5M6.5 17h7",
  undo: "M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  upload: "M10 13V3M6 7l4-4 4 4M4 17h12",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const frame = { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true };
  return svg("svg", frame, svg("path", { d: PATHS[name] }));
}
