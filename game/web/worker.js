// @ts-check
// Keeps one whole build, and serves it with or without a network. A browser installs a worker whose
// text has changed, and the old one goes on serving unless every file of the new build has come.

/**
 * The packager fills it in: the build's name, and each file's SHA-256.
 * @type {{ build: string, files: Record<string, string> }}
 */
const { build, files } = JSON.parse("@CONTENTS@");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the game may share an origin. */
const PREFIX = `grandpas-farm ${scope} `;
const CACHE = PREFIX + build;
const PAGE = `${scope}index.html`;

/**
 * A server may answer with an error page, or with another build's, and call it a success.
 * @param {Cache} cache
 * @param {string} address
 * @param {RequestCache} freshness
 * @param {(bytes: ArrayBuffer) => boolean | Promise<boolean>} isRight
 */
async function keep(cache, address, freshness, isRight) {
  const response = await fetch(address, { cache: freshness });
  const bytes = await response.arrayBuffer();
  if (!(await isRight(bytes))) throw new Error(`${address} is not of build ${build}`);
  await cache.put(address, new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }));
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>}
 */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function install() {
  const cache = await caches.open(CACHE);
  // A host may add lines of its own to the page, so it has no hash.
  await keep(cache, PAGE, "reload", (bytes) => new TextDecoder().decode(bytes).includes(build));
  for (const [name, hash] of Object.entries(files)) {
    const isRight = async (/** @type {ArrayBuffer} */ bytes) => (await sha256(bytes)) === hash;
    // The browser's own cache may hold a wrong answer.
    await keep(cache, scope + name, "default", isRight).catch(() => keep(cache, scope + name, "reload", isRight));
  }
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(build);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  return (await caches.match(address === scope ? PAGE : address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.source?.postMessage(build));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
