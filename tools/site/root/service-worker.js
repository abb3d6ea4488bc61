/**
 * Keeps one whole version of the site for use offline. The build writes VERSION and STAGES above this.
 * A stage gives the hash of each of its files: first the page's own, and then one stage for each pack.
 *
 * At a first visit it takes over after the first stage, and the page has it save the others. Where a version is
 * whole already, the next takes over only once it is whole too. A page that is open goes on with the files of
 * its own version, which have other names.
 */

const SITE = registration.scope;
const OURS = `runout ${SITE} `; // caches are shared by every site on a host
const CACHE = OURS + VERSION;
const APP = `${SITE}app-${VERSION}/`;
// The page waits under this name. It is saved under the site's own address last of all, which marks a whole version.
const EARLY_PAGE = `${APP}index.html`;

let saving = Promise.resolve();

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(meet(event.source, event.data)));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(respond(event.request));
});

const saved = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

async function install() {
  const isUpdate = await caches.match(SITE, { ignoreVary: true });
  await save(isUpdate ? STAGES.length : 1);
  await skipWaiting();
}

/** Save what is still missing of that many stages. */
async function save(stages) {
  const cache = await caches.open(CACHE);
  const have = new Set((await cache.keys()).map(({ url }) => url));
  for (const stage of STAGES.slice(0, stages)) {
    const files = Object.entries(stage).filter(([path]) => !have.has(SITE + path));
    const saveSome = async () => {
      for (let file = files.pop(); file; file = files.pop()) await saveFile(cache, ...file);
    };
    await Promise.all(Array.from({ length: 6 }, saveSome));
  }
  if (!have.has(EARLY_PAGE)) await savePage(cache);
  if (stages >= STAGES.length) await cache.put(SITE, await saved(EARLY_PAGE));
}

async function saveFile(cache, path, hash) {
  const url = SITE + path;
  // The name of a file in a folder follows its content, so any copy of it is good.
  const lasting = path.includes("/");
  const get = (mode) => fetch(url, { integrity: `sha256-${hash}`, cache: mode });
  const copy = lasting && ((await caches.match(url)) ?? (await get("force-cache").catch(() => {})));
  await cache.put(url, copy || (await get("reload")));
}

/** Some hosts add to a page, so it has no hash to match. */
async function savePage(cache) {
  const page = await fetch(`${SITE}index.html`, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(`app-${VERSION}/`)) {
    throw new Error("the host is between two versions");
  }
  await cache.put(EARLY_PAGE, new Response(page.body, page)); // a copy, which forgets any redirect
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const newest = await saved(url);
  if (newest) return newest;
  // The host may no longer have the rest of an unfinished version, so its own page goes first.
  if (url === SITE) return fetch(request).catch(async () => (await saved(EARLY_PAGE)) ?? Response.error());
  return (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
}

/**
 * A page has said which version it is, and how many packs it has downloaded.
 * The first release's pages send plain text, which has no `app`, and take any reply to mean "newer".
 */
async function meet(page, { app, packs }) {
  const isWhole = await saved(SITE);
  if (app !== APP) return page.postMessage(isWhole ? "newer" : "saving");
  if (isWhole) {
    page.postMessage("ready");
    return dropOlderVersions(page);
  }
  page.postMessage("saving");
  // Requests take turns, so that no file is downloaded twice. After a failure the page asks again.
  saving = saving
    .then(() => save(1 + packs))
    .catch((error) => error.name === "QuotaExceededError" && page.postMessage("full"));
  await saving;
  if (await saved(SITE)) await meet(page, { app, packs });
}

/** Older caches go once no page can need them. */
async function dropOlderVersions(page) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const alone = pages.every(({ id, url }) => id === page.id || !url.startsWith(SITE));
  const names = await caches.keys();
  // They are listed from the oldest, and one after ours may be a version that is being installed.
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0)).filter((name) => name.startsWith(OURS));
  if (alone) await Promise.all(older.map((name) => caches.delete(name)));
}
