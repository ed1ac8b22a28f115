// Turns runs into Markdown tables.

/** Channel errors, of 255, up to this are rounding. */
const PIXEL_TOLERANCE = 3;

const finite = (values) => values.filter(Number.isFinite).sort((a, b) => a - b);
const format = (value) =>
  Number.isFinite(value) ? String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3))) : '';

export function median(values) {
  const sorted = finite(values);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function table(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

/** Why a run's costs cannot be compared with another's, if they cannot. A peer's wrong pixels are only reported. */
export function faultOf({ contender, failed, errors, alive, visible, pixelError }) {
  if (failed || errors.length) return failed ?? errors[0];
  if (alive < visible) return `only ${alive} of ${visible} alive`;
  if (contender === 'ours' && pixelError > PIXEL_TOLERANCE) return `pixels are wrong by ${format(pixelError)} of 255`;
}

/** Gives a section's row its value: the median over rounds, each ratio being taken within one round. */
export function evaluate(row, resultsOf) {
  const { metric, of, over, combine = (a, b) => a / b } = row;
  const faults = new Set();
  const values = resultsOf(of).map((first, round) => {
    const results = over ? [first, resultsOf(over)[round]] : [first];
    const faulty = results.filter((result) => (metric === 'alive' ? result.failed : faultOf(result)));
    for (const result of faulty) faults.add(`${result.contender}: ${faultOf(result)}`);
    if (faulty.length) return NaN;
    return over ? combine(...results.map((result) => result[metric])) : first[metric];
  });
  const sorted = finite(values);
  const range = sorted.length > 1 ? `${format(sorted[0])} to ${format(sorted.at(-1))}` : '';
  return { ...row, value: median(sorted), range, note: [...faults].join('; ') };
}

export function verdictOf({ value, target, atLeast }) {
  if (!Number.isFinite(value)) return 'NOT MEASURED';
  if ((target ?? atLeast) == null) return '';
  return value <= (target ?? Infinity) && value >= (atLeast ?? -Infinity) ? 'met' : 'MISSED';
}

export const sectionTable = (rows) =>
  table(
    ['', 'median', 'rounds', 'target', ''],
    rows.map((row) => [
      row.label,
      `${format(row.value)} ${row.unit ?? ''}`.trim(),
      row.range ?? '',
      row.target != null ? `≤ ${row.target}` : row.atLeast != null ? `≥ ${row.atLeast}` : '',
      [verdictOf(row), row.note].filter(Boolean).join(': '),
    ]),
  );

/** The medians behind the ratios. `runs` have a `name`, a `setup` and `results`. */
export function runsTable(runs) {
  const columns = {
    fps: 'frames/s',
    cpuMs: 'CPU ms a frame',
    cpuMsPerSecond: 'CPU ms a second',
    scriptMs: 'script ms a frame',
    firstFrameMs: 'first frame ms',
    alive: 'alive',
    pixelError: 'pixel error',
  };
  const cells = ({ results }) => Object.keys(columns).map((key) => format(median(results.map((r) => r[key]))));
  return table(
    ['run', 'browser', ...Object.values(columns)],
    runs.map((run) => [run.name, run.setup, ...cells(run)]),
  );
}
