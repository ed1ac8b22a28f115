// Browser tests. docs/guides/testing.md lists the commands and settings.
import { availableParallelism } from 'node:os';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { createLauncher } from './tests/runner/launcher.js';
import { modulesPlugin, serveDist } from './tests/runner/modules-plugin.js';
import { contractThird, engine, minimumLimits, pixelRatio, presenter } from './tests/runner/settings.js';
import { freePort } from './tests/runner/static-server.js';
import { browserTotals } from './tests/runner/totals.js';
import { startUploads } from './tests/runner/uploads.js';

/** The large matrices, which `npm test` leaves to CI. */
const slow = process.env.SLOW ?? '';
const { openDriver } = await import(`./tests/runner/drivers/${engine}.js`);
const third = contractThird();
if (slow && slow !== 'all') console.log(`Of the contract rows that tags share, this runs THIRD=${third}.`);
const scriptIf = (wanted, name) => (wanted ? `<script src="/tests/runner/${name}.js"></script>` : '');
const pageScript = scriptIf(minimumLimits, 'minimum-limits') + scriptIf(presenter === 'share', 'share-presenter');
const uploads = await startUploads(pageScript);
const { launcher, plugin } = createLauncher(engine, openDriver, uploads.open);

export default {
  files: [slow ? 'tests/{**/*.slow,contract/*.test}.js' : 'tests/**/*.test.js', '!**/node_modules/**'],
  hostname: '127.0.0.1',
  // The runner's own search starts at port 8000, where two runs that start together collide.
  port: await freePort(),
  browsers: [launcher],
  concurrency: engine === 'chromium' ? Math.min(4, availableParallelism()) : 1,
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  middleware: [serveDist, uploads.middleware],
  plugins: [
    modulesPlugin(),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    plugin,
    { name: 'uploads', serverStop: uploads.close },
  ],
  reporters: [defaultReporter(), browserTotals()],
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en" data-engine="${engine}" data-slow="${slow}" data-third="${third}" data-presenter="${presenter}"
      data-pixel-ratio="${pixelRatio}" data-minimum-limits="${minimumLimits}">
      <head><meta charset="utf-8"><title>Tests</title><link rel="icon" href="data:,">${pageScript}</head>
      <body style="margin: 0"><script type="module" src="${framework}"></script></body>
    </html>`,
  // Software GL compiles a large shader in seconds, so these limits only catch a hang.
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 180_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 1_200_000,
};
