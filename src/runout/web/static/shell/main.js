/** Starts the app, and opens the page that the address names. */

import { engine, reachable } from "../api/transport.js";
import { callout } from "../ui/blocks.js";
import { byId, fill, h } from "../ui/dom.js";
import { guardPresses } from "../ui/presses.js";
import { copyLinkButton, themeButton } from "./actions.js";
import { nameGaps } from "./gaps.js";
import { lastAddresses, remember } from "./last-addresses.js";
import { readLink } from "./link.js";
import { currentAddresses } from "./moved-links.js";
import { navigation } from "./navigation.js";
import { open } from "./opening.js";
import { PAGES } from "./pages.js";
import { markPlace, returnToPlace } from "./places.js";
import { calculatingIndicator, offerReplaced, showLinkProblem } from "./status.js";
import { Store } from "./store.js";

/** @import { PageModule } from "./pages.js" */

/** @type {Store | undefined} */
let store;
/** @type {Map<string, Promise<PageModule>>} */
const modules = new Map();
const markPage = navigation();
let visits = 0;
let loadFailed = false;

/** @param {string} id */
async function loadPage(id) {
  /** @type {PageModule} */
  const module = await import(`../pages/${id}/page.js`);
  const href = module.stylesheet;
  if (href) {
    await new Promise((load, error) => {
      document.head.append(
        h("link", { rel: "stylesheet", href, media: "not all", "data-page": id, on: { load, error } }),
      );
    });
  }
  return module;
}

/** Only the open page's stylesheet applies, so pages cannot restyle each other. @param {string} id */
function useStylesheet(id) {
  for (const link of document.querySelectorAll("link[data-page]")) {
    link.setAttribute("media", link.getAttribute("data-page") === id ? "all" : "not all");
  }
}

/** @param {string} id */
function showHeading(id) {
  const { title, summary } = PAGES.find((page) => page.id === id) ?? PAGES[0];
  document.title = `${title} · runout`;
  fill(byId("title"), title);
  fill(byId("summary"), summary);
  fill(byId("tools"));
  markPage(id);
  if (visits > 1) byId("title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {string} id */
async function moduleOf(id) {
  const script = new URL(`../pages/${id}/page.js`, import.meta.url);
  // A browser never retries a module that failed to load, so none is asked for while the server is gone.
  if (!modules.has(id) && visits > 1 && !(await reachable(script))) return undefined;
  if (!modules.has(id)) modules.set(id, loadPage(id));
  return modules.get(id)?.catch((error) => {
    console.error(error);
    loadFailed = true;
    reachable(script);
    return undefined;
  });
}

/** A page stays on show until the next has loaded, but takes no more input. @param {boolean} leaving */
function markLeaving(leaving) {
  byId("page").inert = leaving;
  byId("page").ariaBusy = String(leaving);
}

async function followAddress() {
  store?.dropRewrite();
  const [address, ...others] = currentAddresses(location.hash);
  remember(others);
  const link = readLink(address);
  const visit = ++visits;
  const arriving = store?.id !== link.id;
  if (store && arriving) markPlace(store.address);
  markLeaving(arriving);
  const module = await moduleOf(link.id);
  const opening = module && (await open(link, module));
  if (visit !== visits) return;
  markLeaving(false);

  if (arriving) {
    store?.leave();
    store = undefined;
    showHeading(link.id);
    nameGaps();
  }
  offerReplaced();
  if (!opening) return fill(byId("page"), callout("neutral", "This page could not be loaded."));
  const last = lastAddresses.get(link.id);
  if (!store) {
    useStylesheet(link.id);
    const page = new Store(link.id, opening, byId("tools"));
    store = page;
    page.watch(() => showLinkProblem());
    fill(byId("page"), module.mount(page));
    page.watch(() => nameGaps(page));
  }
  store.load(opening);
  showLinkProblem(opening.problem);
  if (link.situation && last !== store.address) offerReplaced(last);
  if (arriving) returnToPlace();
}

function carryOn() {
  if (loadFailed) location.reload();
  else if (store) store.refresh();
  else followAddress();
}

const currentLink = () => new URL(store?.address ?? "", location.href).href;

fill(byId("actions"), calculatingIndicator(), copyLinkButton(currentLink), themeButton());
guardPresses();
engine.addEventListener("back", carryOn);
addEventListener("popstate", followAddress);
followAddress();
