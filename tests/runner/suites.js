// node tests/runner/suites.js PLAN: runs every step of a plan, also after a failure, and ends with the totals.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ENGINES } from './settings.js';

const nodeTests = readdirSync('tests', { recursive: true })
  .filter((file) => file.endsWith('.node.js') && !file.includes('node_modules'))
  .map((file) => `tests/${file}`);

const build = { name: 'build', command: 'npm run build' };
const node = {
  name: 'node-side tests',
  command: `node --test --test-concurrency=2 --test-reporter=spec --test-reporter-destination=stdout
    --test-reporter=./tests/runner/totals.js --test-reporter-destination=stdout ${nodeTests.sort().join(' ')}`,
};
const inBrowser = (BROWSER, options = '') => ({ name: BROWSER, command: `wtr ${options}`, env: { BROWSER } });

const slow = { name: 'slow tests', command: 'wtr', env: { BROWSER: 'chromium', SLOW: '1' } };

const plans = {
  node: [build, node],
  all: [build, ...ENGINES.map((engine) => inBrowser(engine)), slow],
  ci: [
    { name: 'eslint', command: 'eslint --max-warnings 0 .' },
    { name: 'prettier', command: 'prettier --check .' },
    { name: 'tsc', command: 'npm run lint:types' },
    { name: 'imports', command: 'npm run lint:imports' },
    { name: 'npm test', command: 'npm test', env: { BROWSER: 'chromium' } },
    slow,
    node,
    ...['firefox', 'webkit'].map((engine) =>
      inBrowser(engine, '--files "tests/{runner,conformance,pages}/**/*.test.js"'),
    ),
    {
      name: 'minimum limits',
      command: 'wtr --files "tests/{runner,conformance,media,runtime,stack,subjects}/**/*.test.js"',
      env: { BROWSER: 'chromium', GL_LIMITS: 'minimum' },
    },
  ],
};

/** A step that fails with no failed test to show for it, as a linter does, counts as one failure. */
function run({ name, command, env }, totalsFile) {
  console.log(`\n=== ${name}`);
  writeFileSync(totalsFile, '');
  const start = Date.now();
  const { status } = spawnSync(command.replace(/\s+/g, ' '), {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env, TEST_TOTALS: totalsFile },
  });
  const [passed = 0, failed = 0, skipped = 0] = readFileSync(totalsFile, 'utf8').match(/\d+/g)?.map(Number) ?? [];
  return {
    name,
    passed,
    failed: failed || Number(status !== 0),
    skipped,
    seconds: Math.round((Date.now() - start) / 1000),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'totals-'));
const results = plans[process.argv[2]].map((step) => run(step, join(folder, 'totals')));
rmSync(folder, { recursive: true });

const sum = (key) => results.reduce((total, result) => total + result[key], 0);
console.table(Object.fromEntries(results.map(({ name, ...counts }) => [name, counts])));
console.log(`${sum('passed')} passed, ${sum('failed')} failed${sum('skipped') ? `, ${sum('skipped')} skipped` : ''}`);
process.exitCode = sum('failed') ? 1 : 0;
