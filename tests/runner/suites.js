// node tests/runner/suites.js PLAN: runs every step of a plan, also after a failure, and ends with the totals
// and the names of the failures. The steps of an inner list run at the same time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ENGINES } from './settings.js';

const nodeTests = readdirSync('tests', { recursive: true })
  .filter((file) => file.endsWith('.node.js') && !file.includes('node_modules'))
  .map((file) => `tests/${file}`);

const build = { name: 'build', command: 'npm run build' };
const site = { name: 'site', command: 'node docs/site/build.js' };
const node = {
  name: 'node-side tests',
  env: { BUILT_SITE: '_site' },
  command: `node --test --test-concurrency=2 --test-reporter=spec --test-reporter-destination=stdout
    --test-reporter=./tests/runner/totals.js --test-reporter-destination=stdout ${nodeTests.sort().join(' ')}`,
};
const inBrowser = (BROWSER, options = '') => ({ name: BROWSER, command: `wtr ${options}`, env: { BROWSER } });

const slow = (SLOW) => ({ name: 'slow tests', command: 'wtr', env: { BROWSER: 'chromium', SLOW } });

const plans = {
  node: [build, site, node],
  all: [build, ...ENGINES.map((engine) => inBrowser(engine)), slow('all')],
  ci: [
    [
      { name: 'eslint', command: 'eslint --max-warnings 0 .' },
      { name: 'prettier', command: 'prettier --check .' },
      { name: 'tsc', command: 'npm run lint:types' },
      { name: 'imports', command: 'npm run lint:imports' },
    ],
    { name: 'npm test', command: 'npm test', env: { BROWSER: 'chromium' } },
    { name: 'entries', command: 'npm run build:entries' },
    slow('1'),
    site,
    node,
    ...['firefox', 'webkit'].map((engine) =>
      inBrowser(engine, '--files "tests/{runner,conformance,pages}/**/*.test.js"'),
    ),
    {
      name: 'share presenter',
      command: 'wtr --files "tests/{runner/share-presenter,pages/**/*}.test.js"',
      env: { BROWSER: 'chromium', PRESENTER: 'share' },
    },
    {
      name: 'minimum limits',
      command: 'wtr --files "tests/{runner,conformance,media,stack,subjects}/**/*.test.js"',
      env: { BROWSER: 'chromium', GL_LIMITS: 'minimum' },
    },
  ],
};

/** A step that fails with no failed test to show for it, as a linter does, counts as one failure. */
async function run({ name, command, env }, together) {
  const totalsFile = join(folder, name);
  if (!together) console.log(`\n=== ${name}`);
  writeFileSync(totalsFile, '{}');
  const start = Date.now();
  const child = spawn(command.replace(/\s+/g, ' '), {
    shell: true,
    stdio: together ? ['ignore', 'pipe', 'inherit'] : 'inherit',
    env: { ...process.env, ...env, TEST_TOTALS: totalsFile },
  });
  const [[status], output] = await Promise.all([once(child, 'exit'), together && text(child.stdout)]);
  if (together) console.log(`\n=== ${name}\n${output}`);
  const { passed = 0, skipped = 0, failures = [] } = JSON.parse(readFileSync(totalsFile, 'utf8'));
  if (status !== 0 && !failures.length) failures.push(`it ended with status ${status}`);
  const seconds = Math.round((Date.now() - start) / 1000);
  return { name, passed, failed: failures.length, skipped, seconds, failures };
}

const folder = mkdtempSync(join(tmpdir(), 'totals-'));
const results = [];
for (const steps of plans[process.argv[2]])
  results.push(...(await Promise.all([steps].flat().map((step) => run(step, Array.isArray(steps))))));
rmSync(folder, { recursive: true });

const sum = (key) => results.reduce((total, result) => total + result[key], 0);
console.table(Object.fromEntries(results.map((result) => [result.name, result])), [
  'passed',
  'failed',
  'skipped',
  'seconds',
]);
for (const { name, failures } of results) for (const failure of failures) console.log(`Failed in ${name}: ${failure}`);
console.log(`${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = sum('failed') ? 1 : 0;
