// Serves the page's folder, and this package's own script, to the browser. Nothing but this machine can reach it.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, isAbsolute, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';

/** Where the package's own dist folder is served. */
export const LIBRARY_PATH = '/@shader-elements/';
const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** The kinds of file that a browser does not tell by their content. */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.htm': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export function isInside(folder, path) {
  const steps = relative(folder, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== '..';
}

/** Hidden files, such as `.env` and `.git`, are not for a page's scripts. pnpm keeps packages in a hidden folder. */
const isHidden = (step) => step.startsWith('.') && step !== '.pnpm';

function fileFor(request, root, page) {
  const path = decodeURIComponent(request.url.split('?')[0]);
  const isLibrary = path.startsWith(LIBRARY_PATH);
  const folder = isLibrary ? DIST : root;
  const file = join(folder, isLibrary ? path.slice(LIBRARY_PATH.length) : path);
  const allowed = file === page || (isInside(folder, file) && !relative(folder, file).split(sep).some(isHidden));
  return allowed ? file : undefined;
}

/** Resolves to the `origin`, the `pageUrl`, the paths that were asked for and are `missing`, and `close()`. */
export async function serve(root, page) {
  const missing = new Set();
  const server = createServer(async (request, response) => {
    try {
      // A site that points its own name at this address sends that name as the host.
      const file = request.headers.host === host && fileFor(request, root, page);
      const found = file && (await stat(file));
      if (!found?.isFile?.()) throw new Error('There is no such file.');
      const type = TYPES[extname(file).toLowerCase()] ?? (file === page ? TYPES['.html'] : 'application/octet-stream');
      response.writeHead(200, { 'content-type': type, 'content-length': found.size });
      await pipeline(createReadStream(file), response);
    } catch {
      if (response.headersSent) return;
      if (request.url !== '/favicon.ico') missing.add(request.url);
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const origin = `http://${host}`;
  return {
    origin,
    pageUrl: `${origin}/${relative(root, page).split(sep).map(encodeURIComponent).join('/')}`,
    missing,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
