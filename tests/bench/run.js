// npm run bench -- [section…] [--rounds 3] [--ms 1000] [--match TEXT] [--shots FOLDER] [--json FILE]
// docs/guides/testing.md describes the options.
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { installPrograms } from '../runner/install.js';
import { measure } from './harness/measure.js';
import { withRig } from './harness/rig.js';
import { serveBench } from './harness/server.js';
import { evaluate, faultOf, runsTable, sectionTable, verdictOf } from './report.js';
import { sections } from './sections.js';

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const text = (value) => ({ type: 'string', default: value });
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: text('3'), ms: text('1000'), match: text(''), shots: text(''), json: text('') },
});
const [rounds, ms] = ['rounds', 'ms'].map((name) =>
  /^[1-9]\d*$/.test(options[name]) ? Number(options[name]) : refuse(`--${name} takes a whole number above 0.`),
);
if (process.platform !== 'linux') refuse('The benchmark reads /proc and an X framebuffer, so it needs Linux.');

const chosen = (positionals.length ? positionals : Object.keys(sections)).map((name) => {
  const section =
    sections[name] ?? refuse(`There is no section "${name}". They are: ${Object.keys(sections).join(', ')}.`);
  return {
    name,
    setup: 'chromium',
    ...section,
    rows: section.rows?.filter(({ label }) => label.includes(options.match)),
  };
});

/** Every run that the rows need, once each. Runs of one workload are neighbours, so a drift in load hits them alike. */
function planRuns() {
  const runs = new Map();
  for (const { setup, rows = [] } of chosen)
    for (const { metric, of, over } of rows)
      for (const name of over ? [of, over] : [of]) {
        const [contender, workload] = name.split('@');
        const key = `${setup} ${name}`;
        if (!runs.has(key)) runs.set(key, { setup, name, contender, workload, metrics: new Set(), results: [] });
        runs.get(key).metrics.add(metric);
      }
  return [...runs.values()].sort((a, b) => a.workload.localeCompare(b.workload));
}

async function runOnce(rig, run) {
  const timeout = sleep(150_000 + ms * 20, { failed: 'timed out' }, { ref: false });
  const result = await Promise.race([measure(rig, run, ms).catch((error) => ({ failed: error.message })), timeout]);
  run.results.push(Object.assign(result, { contender: run.contender }));
  console.error(
    `  ${run.name}: ${faultOf(result) ?? `${result.cpuMs.toFixed(1)} ms of CPU a frame, ${result.cpuMsPerSecond.toFixed(0)} a second`}`,
  );
  if (options.shots) {
    mkdirSync(options.shots, { recursive: true });
    writeFileSync(join(options.shots, `${`${run.setup} ${run.name}`.replace(/\W/g, '-')}.png`), rig.screen.png());
  }
  // A wedged page, or a browser that has begun to refuse contexts, must not spoil the next run.
  if (result.failed || result.lostContexts) await rig.restart();
}

async function runAll(runs) {
  installPrograms(['xvfb', ...new Set(runs.map(({ setup }) => setup.split(' ')[0]))]);
  const server = await serveBench(runs.map(({ contender }) => contender));
  for (const setup of new Set(runs.map((run) => run.setup)))
    await withRig(setup, server.url, async (rig) => {
      browsers.add(await rig.browser.version());
      const own = runs.filter((run) => run.setup === setup);
      // A browser is busy for its first seconds, and its first context is the slowest.
      await measure(rig, { ...own[0], metrics: new Set() }, 500).catch(() => rig.restart());
      for (let round = 0; round < rounds; round++) {
        console.error(`${setup}, round ${round + 1} of ${rounds}`);
        // A count of tags alive needs no second round.
        const due = own.filter(({ metrics }) => !round || metrics.size > 1 || !metrics.has('alive'));
        for (const run of round % 2 ? due.toReversed() : due) await runOnce(rig, run);
      }
    });
  server.close();
}

const [load] = loadavg();
const browsers = new Set();
const runs = planRuns();
if (runs.length) await runAll(runs);

const verdicts = [];
for (const { name, title, setup, ...section } of chosen) {
  const resultsOf = (wanted) => runs.find((run) => run.setup === setup && run.name === wanted).results;
  const rows =
    section.rows?.map((row) => evaluate(row, resultsOf)) ??
    (await section.measure({ rounds }).catch((error) => [{ label: name, note: error.message }]));
  if (rows.length) console.log(`\n## ${name}: ${title}\n\n${sectionTable(rows)}`);
  verdicts.push(...rows.map(verdictOf));
}
if (runs.length) console.log(`\n## Medians of each run\n\n${runsTable(runs)}`);
if (options.json)
  writeFileSync(
    options.json,
    JSON.stringify(runs, (key, value) => (['still', 'metrics'].includes(key) ? undefined : value), 1),
  );

const count = (verdict) => verdicts.filter((other) => other === verdict).length;
console.log(`
Software rendering on ${cpus().length} cores of ${cpus()[0].model}, at a load of ${load.toFixed(1)} before the start.
${[...browsers, `${rounds} interleaved rounds`].join(', ')}. Our tags have quality="fixed". Compare figures only within one run.
Targets: ${count('met')} met, ${count('MISSED')} missed. Rows not measured: ${count('NOT MEASURED')}.`);
process.exitCode = count('NOT MEASURED') ? 1 : 0;
