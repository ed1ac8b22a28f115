// Plain file serving on the loopback address.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';
import mime from 'mime-types';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

export const contentType = (name) => mime.contentType(extname(name)) || 'application/octet-stream';

/** The decoded path of a request, which cannot climb above `/`. */
export const pathOf = (request) => normalize(decodeURIComponent(request.url.split('?')[0])).replaceAll('\\', '/');

/** Serves `handler` at a free port. Resolves to `{ url, close }`; the URL has no trailing slash. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export async function freePort() {
  const { url, close } = await listen();
  close();
  return Number(new URL(url).port);
}

/** Answers with the file under `root`, or with `files[path]` (text or bytes), which wins. */
export async function sendFile(request, response, root, files = {}) {
  try {
    const path = pathOf(request);
    const name = path.endsWith('/') ? `${path}index.html` : path;
    const body = files[path] ?? (await readFile(join(root, name)));
    response.writeHead(200, { 'content-type': contentType(name) }).end(body);
  } catch {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  }
}

/**
 * Serves a folder, by default the project, with `files` laid over it:
 * `await serveFolder(projectRoot, { '/': '<script type="module" src="/dist/shader-elements.js"></script>' })`.
 * `mounts` maps paths such as `/dist/` to other folders.
 */
export const serveFolder = (root = projectRoot, files = {}, mounts = {}) =>
  listen((request, response) => {
    const mount = Object.keys(mounts).find((path) => request.url.startsWith(path));
    if (!mount) return sendFile(request, response, root, files);
    return sendFile({ url: request.url.slice(mount.length - 1) }, response, mounts[mount]);
  });
