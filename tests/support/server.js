// Files and pages that a test puts on the test server. They last until the test file ends.

const session = new URLSearchParams(location.search).get('wtr-session-id');

/** The path of a name, uploaded or not, in this test file's folder. */
export const servedPath = (name) => `/served/${session}/${name.split('/').map(encodeURIComponent).join('/')}`;

/**
 * Uploads `body` (text, bytes or a Blob) and resolves to its absolute URL. Names share one folder, so relative
 * references between files work; a name that was never uploaded is a 404, and a query string is ignored.
 *
 * - `type`: the content type, or null for none. By default it follows the name's extension.
 * - `status`, `headers`: of the response.
 * - `delay`: milliseconds before the response starts.
 * - `hold`: the response waits for `release(name)`.
 * - `truncate`: the connection closes after this many bytes, short of the promised length.
 * - `ranges`: it answers Range requests. `chunked`: it gives no length.
 * - `corsWhenAsked`: it sends CORS headers only to a request that has an `Origin`, as many CDNs do.
 * - `crossOrigin`: the URL is on a second origin, which sends CORS headers only if `headers` has them.
 */
export async function serve(name, body, { crossOrigin, ...options } = {}) {
  const headers = { 'x-options': encodeURIComponent(JSON.stringify(options)) };
  const otherOrigin = await (await fetch(servedPath(name), { method: 'PUT', headers, body })).text();
  return (crossOrigin ? otherOrigin : location.origin) + servedPath(name);
}

/** Lets a file that was served with `hold` through, now and from now on. */
export const release = (name) => fetch(servedPath(name), { method: 'POST' });

/** Every request so far in the folder, or those for one name, as `{ name, url, headers }`. */
export async function requests(name) {
  const log = await (await fetch(servedPath(''), { cache: 'no-store' })).json();
  return log.filter((request) => name === undefined || request.name === name);
}

let pages = 0;

/**
 * Loads `html` as a page of its own, in a borderless iframe at the top left, and resolves to the iframe.
 * The page has its own tags, context and clock; the bundle is at /dist/shader-elements.js. The caller removes it.
 * `csp` is its Content-Security-Policy header; other options are those of `serve`.
 */
export async function openPage(html, { csp, width = 400, height = 300, ...options } = {}) {
  const headers = { ...(csp && { 'content-security-policy': csp }), ...options.headers };
  const frame = Object.assign(document.createElement('iframe'), { width, height });
  frame.src = await serve(`page-${++pages}.html`, html, { ...options, headers, page: true });
  frame.style.cssText = 'position: fixed; left: 0; top: 0; border: 0';
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve, { once: true });
    document.body.append(frame);
  });
  return frame;
}
