// Reporters that write a run's counts and failures to the file that TEST_TOTALS names, for suites.js to add up.
import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';

function record(totals) {
  if (process.env.TEST_TOTALS) writeFileSync(process.env.TEST_TOTALS, JSON.stringify(totals));
}

const failure = (file, name, error) => `${relative('.', file ?? '')}: ${name}: ${error?.message?.slice(0, 300)}`;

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
    const totals = { passed: 0, skipped: 0, failures: [] };
    for (const { testFile, testResults, passed, errors } of sessions) {
      const before = totals.failures.length;
      for (const test of testsOf(testResults)) {
        if (test.skipped || test.passed) totals[test.skipped ? 'skipped' : 'passed']++;
        else totals.failures.push(failure(testFile, test.name, test.error));
      }
      if (!passed && totals.failures.length === before)
        totals.failures.push(failure(testFile, 'outside its tests', errors[0]));
    }
    record(totals);
    if (sessions.length > 10) console.log(`The slowest files: ${slowest(sessions).join(', ')}.`);
  },
});

/** For `node --test-reporter`. */
export default async function* nodeTotals(events) {
  const totals = { passed: 0, skipped: 0, failures: [] };
  for await (const { type, data } of events) {
    if (data?.details?.type === 'suite') continue;
    if (type === 'test:pass') totals[data.skip || data.todo ? 'skipped' : 'passed']++;
    if (type === 'test:fail' && data.todo) totals.skipped++;
    else if (type === 'test:fail') totals.failures.push(failure(data.file, data.name, data.details.error));
  }
  record(totals);
  yield '';
}
