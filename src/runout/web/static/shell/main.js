/** Starts the app, and opens the page that the address names. */

import { checkServer, connection } from "../api/client.js";
import { callout } from "../ui/blocks.js";
import { byId, fill, h } from "../ui/dom.js";
import { copyLinkButton, themeButton } from "./actions.js";
import { applyLink, readLink, writeLink } from "./link.js";
import { PAGES } from "./pages.js";
import { calculatingIndicator, showLinkProblem } from "./status.js";
import { Store } from "./store.js";

/** @import { PageModule } from "./pages.js" */

/** @type {Store | undefined} */
let store;
/** @type {Map<string, Promise<PageModule>>} */
const modules = new Map();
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
  const links = PAGES.map((page) =>
    h("a", { href: `#/${page.id}`, "aria-current": page.id === id ? "page" : null }, page.title),
  );
  fill(byId("pages"), links);
  if (visits > 1) byId("title").focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function followAddress() {
  store?.dropRewrite();
  const link = readLink(location.hash);
  const visit = ++visits;
  if (!modules.has(link.id)) modules.set(link.id, loadPage(link.id));
  const module = await modules.get(link.id)?.catch((error) => console.error(error));
  if (visit !== visits) return;

  if (store?.id !== link.id) {
    store?.leave();
    store = undefined;
    showHeading(link.id);
  }
  if (!module) {
    loadFailed = true;
    fill(byId("page"), callout("neutral", "This page could not be loaded."));
    checkServer();
    return;
  }
  const { state, problem } = applyLink(link, Store.recall(link.id) ?? module.example);
  if (!store) {
    useStylesheet(link.id);
    store = new Store(link.id, state, byId("tools"));
    store.watch(() => showLinkProblem());
    fill(byId("page"), module.mount(store));
  }
  store.load(state, Boolean(problem));
  showLinkProblem(problem);
}

const currentLink = () => new URL(store ? writeLink(store.id, store.state) : "", location.href).href;

fill(byId("actions"), calculatingIndicator(), copyLinkButton(currentLink), themeButton());
// A browser never retries a module that failed to load, and the address holds the state anyway.
connection.addEventListener("back", () => (loadFailed ? location.reload() : store?.refresh()));
addEventListener("popstate", followAddress);
followAddress();
