// Reporters that append `passed failed skipped` to the file that TEST_TOTALS names, for suites.js to add up.
import { appendFileSync } from 'node:fs';
import { relative } from 'node:path';

function record({ passed, failed, skipped }) {
  if (process.env.TEST_TOTALS) appendFileSync(process.env.TEST_TOTALS, `${passed} ${failed} ${skipped}\n`);
}

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** The ten files whose tests took longest, to keep the runs within their time limits. */
const slowest = (sessions) =>
  sessions
    .map(({ testFile, testResults }) => [
      relative('tests', testFile),
      testsOf(testResults).reduce((sum, { duration = 0 }) => sum + duration / 1000, 0),
    ])
    .sort((a, b) => b[1] - a[1])
    .slice(0, 10)
    .map(([file, seconds]) => `${file} ${Math.round(seconds)} s`);

/** For the browser runner. A file that fails outside any test, as on a bad import, is one failure. */
export const browserTotals = () => ({
  stop({ sessions }) {
    const totals = { passed: 0, failed: 0, skipped: 0 };
    for (const session of sessions) {
      const before = totals.failed;
      for (const test of testsOf(session.testResults))
        totals[test.skipped ? 'skipped' : test.passed ? 'passed' : 'failed']++;
      if (!session.passed && totals.failed === before) totals.failed++;
    }
    record(totals);
    if (sessions.length > 10) console.log(`The slowest files: ${slowest(sessions).join(', ')}.`);
  },
});

/** For `node --test-reporter`. */
export default async function* nodeTotals(events) {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (data?.details?.type === 'suite') continue;
    if (type === 'test:pass') totals[data.skip || data.todo ? 'skipped' : 'passed']++;
    if (type === 'test:fail') totals.failed++;
  }
  record(totals);
  yield '';
}
