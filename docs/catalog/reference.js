// `npm run reference`: writes docs/reference, the attribute tables for those who read the manual as Markdown.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { readCatalog } from './catalog.js';
import { inProject } from './program.js';
import { byGroup, defaultText, SHARED, signature, valueText } from './rows.js';

const NOTE = '<!-- Written by `npm run reference` from the parameter tables. Edit those, not this file. -->';

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

const groups = (rows, hashes) =>
  byGroup(rows).flatMap(([group, list]) => [
    `${hashes} ${group}`,
    table(
      ['attribute', 'value', 'default', 'meaning'],
      list.map((row) => [`\`${row.attribute}\``, valueText(row), defaultText(row), row.description]),
    ),
  ]);

const has = (params, table) => params.some(({ shared }) => shared === table);

const sharedLinks = (params) =>
  new Intl.ListFormat('en-GB').format(
    Object.entries(SHARED)
      .filter(([table]) => has(params, table))
      .map(([, title]) => `[${title.toLowerCase()}](shared.md#${title.toLowerCase().replaceAll(' ', '-')})`),
  );

const tagPage = ({ tag, summary, params, members, events, draws }) => [
  `# \`<${tag}>\` reference`,
  `${summary} The [manual page](../tags/${tag}.md) has examples. Each attribute is also a camelCase property.`,
  draws ? `It also takes the shared attributes of ${sharedLinks(params)}.` : '',
  ...groups(
    params.filter(({ shared }) => !shared),
    '##',
  ),
  '## Other members',
  table(
    ['member', 'meaning'],
    members.map((member) => [`\`${signature(member)}\``, member.description]),
  ),
  '## Events',
  table(
    ['event', 'meaning'],
    events.map(({ name, description }) => [`\`${name}\``, description]),
  ),
];

function sharedSection(catalog, table, title) {
  const tags = catalog.filter(({ params }) => has(params, table));
  const rows = new Map(
    tags.flatMap(({ params }) => params.filter(({ shared }) => shared === table)).map((row) => [row.name, row]),
  );
  const list = tags.map(({ tag }) => `[\`<${tag}>\`](${tag}.md)`).join(', ');
  return [
    `## ${title}`,
    table === 'common' ? 'All the tags that draw take these.' : `These are for ${list}.`,
    ...groups([...rows.values()], '###'),
  ];
}

const sharedPage = (catalog) => [
  '# Shared attributes',
  'Each attribute is also a camelCase property. Where a tag has an attribute of its own with one of these names, its own counts.',
  ...Object.entries(SHARED).flatMap(([table, title]) => sharedSection(catalog, table, title)),
];

/** `[path, Markdown]` for each page. */
export async function referencePages(catalog) {
  const pages = [['shared', sharedPage(catalog)], ...catalog.map((entry) => [entry.tag, tagPage(entry)])];
  const options = { ...(await resolveConfig(inProject('README.md'))), parser: 'markdown' };
  return Promise.all(
    pages.map(async ([name, [title, ...blocks]]) => [
      inProject(`docs/reference/${name}.md`),
      await format([title, NOTE, ...blocks].join('\n\n'), options),
    ]),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(inProject('docs/reference'), { recursive: true });
  for (const [path, text] of await referencePages(await readCatalog())) writeFileSync(path, text);
}
