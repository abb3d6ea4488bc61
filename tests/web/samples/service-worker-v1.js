/**
 * Keeps one whole version of the site for use offline. The build writes VERSION and HASHES above this.
 *
 * A version takes over only once every file of it is in its cache. A page that is already open goes on with
 * the files of its own version, which have other names.
 */

const SITE = registration.scope;
const OURS = `runout ${SITE} `; // caches are shared by every site on a host
const CACHE = OURS + VERSION;
const APP = `${SITE}app-${VERSION}/`;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(meet(event.source, event.data)));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(respond(event.request));
});

async function install() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(HASHES);
  const keepSome = async () => {
    for (let file = files.pop(); file; file = files.pop()) await keep(cache, ...file);
  };
  await Promise.all(Array.from({ length: 6 }, keepSome));
  // Some hosts add to a page, so it has no hash to match.
  const page = await fetch(`${SITE}index.html`, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(`app-${VERSION}/`)) {
    throw new Error("the host is between two versions");
  }
  await cache.put(SITE, new Response(page.body, page)); // a copy, which forgets any redirect
  await skipWaiting();
}

async function keep(cache, path, hash) {
  const url = SITE + path;
  // The name of a file in a folder follows its content, so any copy of it is good.
  const lasting = path.includes("/");
  const get = (mode) => fetch(url, { integrity: `sha256-${hash}`, cache: mode });
  const copy = lasting && ((await caches.match(url)) ?? (await get("force-cache").catch(() => {})));
  await cache.put(url, copy || (await get("reload")));
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const newest = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  const older = () => url !== SITE && caches.match(url, { ignoreVary: true });
  return newest || (await older()) || fetch(request);
}

/** A page has said which version it is. Older caches go once no page can need them. */
async function meet(page, app) {
  if (app !== APP) return page.postMessage("newer");
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const alone = pages.every(({ id, url }) => id === page.id || !url.startsWith(SITE));
  const names = await caches.keys();
  // They are listed from the oldest, and one after ours may be a version that is being installed.
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0)).filter((name) => name.startsWith(OURS));
  if (alone) await Promise.all(older.map((name) => caches.delete(name)));
}
