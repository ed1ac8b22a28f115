// For coding assistants: llms.txt, which says where to look, and llms-full.txt, the whole API in one short file.
import { readContents, readJobs, readSection } from './guides.js';
import { defaultText, SHARED, sharedOf, signature, valueText } from './rows.js';

const SUMMARY = `> Animated shader effects as HTML tags, on one shared WebGL2 context. Wrap a heading, a card, a logo, a photo or a 3D model in
> a tag, and set attributes. It needs no framework and no JavaScript of your own.`;

/** The parts of the guides that the reference holds: its own heading, the page, and that page's heading. */
// prettier-ignore
const EXCERPTS = [
  ['Rules',                   'guides/assistants.md', 'The rules in brief'],
  ['Values',                  'guides/values.md',     'Attributes and properties'],
  ['The box',                 'guides/values.md',     'The box'],
  ['Nesting',                 'guides/stacking.md',   'Nesting'],
  ['Motions',                 'guides/motions.md'],
  ['Timing of motions',       'guides/motions.md',    'Stops and timing'],
  ['Sound',                   'guides/sound.md'],
  ['Playing elements in and out', 'guides/interfaces.md', 'The functions'],
  ['Exporting clips',         'guides/export.md',     'Clips'],
];

/** A row that this many tags have in the same words, as those of patterns are, is explained once. */
const COMMON_FROM = 4;

/** Markdown without its link targets, the site's flags on code blocks, and the padding of its tables. */
const tighten = (text) =>
  text
    .replace(/\[([^\]]+)\]\([^)]+\)/g, '$1')
    .replace(/^```html live.*/gm, '```html')
    .replace(/^\|.*/gm, (row) => row.replace(/ {2,}/g, ' ').replace(/-{4,}/g, '---'));

/** The default is left out where the description says that it depends on the subject. */
function rowLine(row) {
  const [meaning, condition] = row.description.split(/ (?=Unless set\b|It starts as )/);
  const initial = !condition && defaultText(row).replaceAll('`', '');
  const value = row.choices?.join('|') ?? valueText(row).replace(/^number,? ?/, '');
  const facts = [value, initial && `=${initial}`].filter(Boolean).join(' ');
  return `- \`${row.attribute}\`${facts && ` (${facts})`} ${meaning}`;
}

/** These set another row pixel by pixel, which the manual explains. */
const isDetailMap = ({ attribute, description }) =>
  /-(map|mask)$/.test(attribute) && /\b[RGB]\b|^Multiplies/.test(description);

const names = (rows) => rows.map(({ attribute }) => `\`${attribute}\``).join(', ');

/** The first of each set of items that have the same `keyOf`. */
const distinct = (items, keyOf) =>
  items.filter((item, i) => items.findIndex((each) => keyOf(each) === keyOf(item)) === i);

function patternRows(catalog) {
  const rows = catalog.flatMap(({ params }) => params.filter(({ shared, name }) => !shared && name !== 'preset'));
  const lines = rows.map(rowLine);
  const isCommon = (row) => lines.filter((line) => line === rowLine(row)).length >= COMMON_FROM;
  return distinct(rows.filter(isCommon), ({ name }) => name);
}

/** The lines of a shared table, as the first tag that has each row words it. */
function sharedLines(catalog, table) {
  const rows = catalog.flatMap(({ params }) => params.filter(({ shared }) => shared === table));
  return distinct(rows, ({ name }) => name).map(rowLine);
}

const memberLine = (member) => `- \`.${signature(member)}\` ${member.description}`;
const eventLine = ({ name, description }) => `- event \`${name}\`: ${description}`;

/** `explained` are the lines that an earlier section has. */
function tagSection({ tag, kind, summary, presets, params, members, events }, explained) {
  const own = params.filter(({ shared, name }) => !shared && name !== 'preset');
  const isExplained = (row) => explained.includes(rowLine(row));
  const tables = Object.keys(SHARED).filter((table) => params.some(({ shared }) => shared === table));
  const lists = Object.entries({
    Presets: presets.join(', '),
    Shared: tables.map((table) => SHARED[table].toLowerCase()).join(', '),
    'As explained above': names(own.filter(isExplained)),
    'Maps that vary its values by pixel': names(own.filter(isDetailMap)),
  });
  const lines = [
    ...lists.filter(([, list]) => list).map(([title, list]) => `- ${title}: ${list}`),
    ...params.filter((row) => row.name !== 'preset' && !isExplained(row) && !isDetailMap(row)).map(rowLine),
    ...[...members.map(memberLine), ...events.map(eventLine)].filter((line) => !explained.includes(line)),
  ];
  return [`### \`<${tag}>\`${kind ? ` (${kind})` : ''}`, summary, lines.join('\n')];
}

const jobLines = () =>
  readJobs()
    .map(
      ({ title, words, markup }) => `- ${title} (${words}): \`${markup.replace(/>\s+</g, '><').replace(/\s+/g, ' ')}\``,
    )
    .join('\n');

/** The text of llms-full.txt. */
export function compactReference(catalog) {
  const memberLines = [...sharedOf(catalog, 'members').map(memberLine), ...sharedOf(catalog, 'events').map(eventLine)];
  const patternLines = patternRows(catalog).map(rowLine);
  const tables = Object.entries(SHARED).map(([table, title]) => ({ title, lines: sharedLines(catalog, table) }));
  const explained = [...memberLines, ...patternLines, ...tables.flatMap(({ lines }) => lines)];
  const blocks = [
    '# shader-elements: the compact reference',
    SUMMARY,
    ...EXCERPTS.flatMap(([title, path, heading]) => [`## ${title}`, readSection(path, heading)]),
    '## Markup by job',
    'Files in `media/` and inline styles stand for your own. An effect with `loop` plays once without it.',
    jobLines(),
    '## Shared attributes',
    'Each line is an attribute, (its unit, range or keywords, and =default), and its meaning. It is a number unless it says ' +
      "otherwise. With no default given, it is off or suits the subject. A tag's own attribute wins over a shared one of that name.",
    ...tables.flatMap(({ title, lines }) => [`### ${title}`, lines.join('\n')]),
    '### Pattern attributes',
    patternLines.join('\n'),
    '### Methods and events of every tag that draws',
    memberLines.join('\n'),
    '## Tags',
    ...catalog.flatMap((entry) => tagSection(entry, explained)),
  ];
  return `${tighten(blocks.join('\n\n'))}\n`;
}

/** The text of llms.txt. `addressOf` gives a page's address from its path in docs/, where the manual is at hand. */
export function llmsIndex(addressOf) {
  const groups = addressOf ? readContents().filter(({ links }) => links.length) : [];
  const linkLine = ({ title, path, about }) => `- [${title}](${addressOf(path)}): ${about}`;
  const blocks = [
    '# shader-elements',
    SUMMARY,
    '## Reference',
    '- [The compact reference](llms-full.txt): the rules, markup by job, and every tag, preset and attribute. Read it first.',
    ...groups.flatMap(({ title, links }) => [`## ${title}`, links.map(linkLine).join('\n')]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
