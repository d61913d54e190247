// Keeps one version of the site in one cache, and serves it. A new version
// installs only if all its files arrive intact, and then waits until a page
// asks for it or the last tab closes. The build puts `bundle` above this text.

/* global bundle */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// A URL holds no space, so no other site's caches begin like ours, not even
// those of a Crosswise further down the path. offline.js builds the same name.
const cachePrefix = `crosswise ${scope} `;
const cacheName = cachePrefix + bundle.version;

/** The digest of each file by its URL. */
const digests = new Map(Object.entries(bundle.files).map(([name, digest]) => [canonical(new URL(name, scope)), digest]));

worker.addEventListener("install", (event) => event.waitUntil(store()));

worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const url = canonical(new URL(event.request.url));
  if (event.request.method === "GET" && digests.has(url)) {
    event.respondWith(caches.match(url, { cacheName, ignoreVary: true }).then((stored) => stored ?? fetch(event.request)));
  }
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data === "version") {
    // Any app on the origin can delete our cache, so mend it before vouching for it.
    const version = store().then(() => bundle.version, () => null);
    event.waitUntil(version.then((answer) => event.ports[0].postMessage(answer)));
  }
});

/**
 * Drops a URL's query and fragment, and gives the page its file name, since not
 * every host has a directory index.
 * @param {URL} url
 */
function canonical(url) {
  return url.origin + url.pathname.replace(/\/$/, "/index.html");
}

/**
 * Returns the tag of a translation's URL, in any version, or undefined for another file.
 * @param {string} url
 */
function languageOf(url) {
  return /\/assets\/words-([\w-]+)-\w+\.json$/.exec(url)?.[1];
}

function isUpdating() {
  return Boolean(worker.registration.installing || worker.registration.waiting);
}

/** Lists the files to fetch. Pages store their own translation, and an update renews those. */
async function wanted() {
  const ours = isUpdating() ? (await caches.keys()).filter((name) => name.startsWith(cachePrefix)) : [];
  const stored = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const languages = [undefined, ...stored.flat().map(({ url }) => languageOf(url))];
  return [...digests].filter(([url]) => languages.includes(languageOf(url)));
}

/** Fetches the files that the cache lacks. The digests keep out those of any other version. */
async function store() {
  const cache = await caches.open(cacheName);
  await Promise.all((await wanted()).map(async ([url, integrity]) => {
    if (!(await cache.match(url, { ignoreVary: true }))) {
      // A file that is named after its content may be here from an earlier version.
      const earlier = url.startsWith(`${scope}assets/`) && await caches.match(url, { ignoreVary: true });
      const response = earlier || await fetch(url, { integrity, cache: "no-cache" });
      // A response that remembers a redirect may not answer a navigation, and its copy forgets.
      await cache.put(url, response.redirected ? new Response(response.body, response) : response);
    }
  }));
}

/** Open tabs hold their version in memory, and do not miss its cache. */
async function dropOldVersions() {
  if (isUpdating()) {
    return; // One of the caches is a still newer version's, which will tidy up in its turn.
  }
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}
