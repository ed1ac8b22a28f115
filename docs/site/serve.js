// `npm start`: builds the library and the site, serves them on this machine, and follows changes to the manual.
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { sendFile } from '../../tests/runner/static-server.js';
import { createSite } from './build.js';

execSync('npm run build', { stdio: 'inherit' });
const site = await createSite();
await site.watch();

// A copied example loads the sample files, and a copied page the library, from wherever it was pasted.
const server = createServer((request, response) =>
  sendFile(request, response.setHeader('access-control-allow-origin', '*'), '_site'),
);
const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
await listen(process.env.PORT ?? 8080).catch((error) => {
  if (error.code !== 'EADDRINUSE' || process.env.PORT) throw error;
  return listen(0);
});
console.log(`\nThe gallery, the manual and the playground are at http://127.0.0.1:${server.address().port}/`);
