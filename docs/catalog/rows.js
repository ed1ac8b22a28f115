// How a row of the catalog is put into words, in Markdown.
import { readFileSync } from 'node:fs';

const kindsSource = readFileSync(new URL('../../src/input/motions/kinds.ts', import.meta.url), 'utf8');

/** The kinds of motion that have stops, read from their table. */
export const MOTIONS = Array.from(
  kindsSource.matchAll(/^ +'?([\w-]+)'?: +\{ label:(?!.*stops: \[\])/gm),
  ([, name]) => name,
);

const UNITS = { s: 'seconds', hz: 'Hz', deg: 'degrees', turn: 'turns', px: 'CSS pixels' };
const KINDS = { integer: 'whole number', color: 'colour', flag: 'flag', text: 'text', audio: 'source of sound' };

/** Who has each shared table, by the name that its rows carry. */
export const SHARED = {
  common: 'Every tag',
  layer: 'Layers',
  background: 'Backgrounds',
  content: 'Tags that wrap content',
  surface: 'Surface tags',
};

/** Bounds this large only keep shaders finite, and mean nothing to a reader. */
const HUGE = 1e6;

function range({ min = -Infinity, max = Infinity }) {
  if (min > -HUGE && max <= HUGE) return `${min} to ${max}`;
  return min > -HUGE ? `${min} or more` : '';
}

/** What the attribute takes. */
export function valueText(row) {
  if (row.choices) return row.choices.map((choice) => `\`${choice}\``).join(', ');
  if (row.kind === 'vector') return [row.expects.split(',')[0], UNITS[row.unit]].filter(Boolean).join(', ');
  if (row.kind === 'number') return [UNITS[row.unit] || row.unit || 'number', range(row)].filter(Boolean).join(', ');
  if (row.kind === 'integer') return [KINDS.integer, range(row)].filter(Boolean).join(', ');
  if (row.image) return row.kind === 'map' ? 'image' : 'image or gradient';
  return KINDS[row.kind] ?? row.expects;
}

/** The default as an attribute would say it, or nothing where the row is unset. */
export function defaultText({ default: initial }) {
  if (initial === null || initial === '') return '';
  if (typeof initial === 'boolean') return initial ? 'on' : 'off';
  return `\`${[initial].flat().join(' ')}\``;
}

/** For an editor's tooltip. */
export const tooltip = (row) =>
  `${row.description}\n\nValue: ${valueText(row)}.${defaultText(row) && ` Default: ${defaultText(row)}.`}${row.motion ? ' It takes motions, such as `hover(a, b)`.' : ''}`;

/** The motions that a row takes, as an editor offers them. */
export const motionsOf = ({ motion, kind, default: initial }) =>
  motion
    ? [...MOTIONS.map((name) => `${name}(a, b)`), ...(kind === 'vector' && initial?.length === 2 ? ['pointer()'] : [])]
    : undefined;

/** The TypeScript type that is one of these words. */
export const unionOf = (words) => words.map((word) => `'${word}'`).join(' | ');

/** `[group, rows]` pairs, in the order in which groups first appear. */
export const byGroup = (rows) =>
  [...new Set(rows.map(({ group }) => group))].map((name) => [name, rows.filter(({ group }) => group === name)]);

export const signature = ({ name, parameters }) =>
  parameters ? `${name}(${parameters.map((one) => one.name + (one.optional ? '?' : '')).join(', ')})` : name;

/** The members or events that more than half of the tags have. */
export function sharedOf(catalog, kind) {
  const all = catalog.flatMap((entry) => entry[kind]);
  const sameAs = (one) => all.filter(({ name, description }) => name === one.name && description === one.description);
  return [...new Set(all)].filter((one) => sameAs(one)[0] === one && sameAs(one).length > catalog.length / 2);
}
