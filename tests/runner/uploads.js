// Serves what tests upload, under /served/SESSION/, from the test page's origin and from a second one.
// tests/support/server.js is the browser's side.
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { contentType, listen, pathOf } from './static-server.js';

/** The part of a file that a request asks for. */
function rangeOf({ body }, request, response) {
  response.setHeader('accept-ranges', 'bytes');
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range) ?? [];
  if (!first) return;
  const end = Math.min(Number(last || Infinity) + 1, body.length);
  response.setHeader('content-range', `bytes ${first}-${end - 1}/${body.length}`);
  return { status: 206, body: body.subarray(Number(first), end) };
}

/** `pageScript` is markup for the start of every uploaded page, so that frames get the test page's set-up. */
export async function startUploads(pageScript) {
  const sessions = new Map();

  async function store({ files }, name, request, response) {
    const options = JSON.parse(decodeURIComponent(request.headers['x-options']));
    const file = { type: contentType(name), ...options, body: await buffer(request) };
    if (file.page) file.body = Buffer.concat([Buffer.from(`<!doctype html>${pageScript}`), file.body]);
    if (file.hold) file.held = new Promise((resolve) => (file.release = resolve));
    files.set(name, file);
    response.end(other.url);
  }

  async function send({ files, log }, name, request, response) {
    log.push({ name, url: `http://${request.headers.host}${request.url}`, headers: request.headers });
    const missing = { status: 404, type: 'text/plain', body: Buffer.from('Not found') };
    const file = files.get(name) ?? missing;
    const { type, headers, delay, held, truncate } = file;
    const { body, status = 200 } = { ...file, ...(file.ranges && rangeOf(file, request, response)) };
    await held;
    if (delay) await sleep(delay);
    response.setHeader('cache-control', 'no-store');
    if (!file.chunked) response.setHeader('content-length', body.length);
    if (file.corsWhenAsked && request.headers.origin) response.setHeader('access-control-allow-origin', '*');
    if (type) response.setHeader('content-type', type);
    response.writeHead(status, headers);
    if (truncate === undefined) return response.end(body);
    response.flushHeaders();
    response.write(body.subarray(0, truncate), () => response.socket?.end());
  }

  function handle(request, response) {
    const [, id, name] = /^\/served\/([^/]*)\/?(.*)/s.exec(pathOf(request)) ?? [];
    const session = sessions.get(id);
    if (!session) return response.writeHead(404).end();
    if (request.method === 'PUT') return store(session, name, request, response);
    if (request.method === 'POST') return response.end(session.files.get(name).release());
    return name ? send(session, name, request, response) : response.end(JSON.stringify(session.log));
  }

  const other = await listen(handle);
  return {
    middleware(context, next) {
      if (!context.path.startsWith('/served/')) return next();
      // Koa starts at 404, which the runner would report as a missing file.
      Object.assign(context, { respond: false, status: 200 });
      return handle(context.req, context.res);
    },
    /** Gives a test file's session a folder, until the returned function is called. */
    open(id) {
      sessions.set(id, { files: new Map(), log: [] });
      return () => sessions.delete(id);
    },
    close: other.close,
  };
}
