// A classic script, run before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = localStorage.getItem("runout.theme") ?? "";
} catch {
  // Storage is switched off: the system's theme holds.
}
