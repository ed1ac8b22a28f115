// Builds the site into a scratch folder, and serves it under a base path.
import { join } from 'node:path';
import { after, before } from 'node:test';
import { createSite } from '../../docs/site/build.js';
import { scratchFolder } from '../package/consumer.js';
import { serveFolder } from '../runner/static-server.js';

/** Gives `{ folder, url }`, filled in before the first test. `files` can be added to, by path on the server. */
export function useSite() {
  const root = scratchFolder();
  const site = { folder: join(root, 'some/base'), files: { '/favicon.ico': '' } };
  let server;
  before(async () => {
    await (await createSite(site.folder)).write();
    server = await serveFolder(root, site.files);
    site.url = `${server.url}/some/base/`;
  });
  after(() => server.close());
  return site;
}
