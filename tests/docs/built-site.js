// Builds the site into a scratch folder, and serves it under a base path. Beside it, on another origin, is a blank page.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { scratchFolder } from '../package/consumer.js';
import { listen, sendFile, serveFolder } from '../runner/static-server.js';

/** Gives `{ folder, url, own }`, filled in before the first test. `own` is the user's site: `{ folder, url, files }`. */
export function useSite() {
  const root = scratchFolder();
  const own = { folder: scratchFolder(), files: { '/favicon.ico': '' } };
  const site = { folder: join(root, 'some/base'), own };
  let servers;
  before(async () => {
    if (process.env.BUILT_SITE) cpSync(process.env.BUILT_SITE, site.folder, { recursive: true });
    else await (await (await import('../../docs/site/build.js')).createSite(site.folder)).write();
    servers = await Promise.all([
      listen((request, response) =>
        sendFile(request, response.setHeader('access-control-allow-origin', '*'), root, { '/favicon.ico': '' }),
      ),
      serveFolder(own.folder, own.files),
    ]);
    site.url = `${servers[0].url}/some/base/`;
    own.url = `${servers[1].url}/`;
    const library = `${site.url}dist/shader-elements.js`;
    own.files['/'] = `<!doctype html><meta charset="utf-8">
      <script type="importmap">{ "imports": { "shader-elements": "${library}" } }</script>
      <script type="module" src="${library}"></script><body style="margin: 0">`;
  });
  after(() => servers.forEach((server) => server.close()));
  return site;
}
