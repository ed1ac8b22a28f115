// What the search box looks through: each section of the manual, and each tag's presets, attributes, members and events.
import { signature } from '../catalog/rows.js';
import { pagePath, sections } from './markdown.js';

const pageEntries = ({ path, source }) =>
  sections(source, path).map(({ title, id, text }, i, all) => ({
    title,
    page: i ? all[0].title : '',
    href: pagePath(path) + (i ? `#${id}` : ''),
    text: text.join(' '),
  }));

function tagEntries({ tag, summary, presets, params, members, events }) {
  const entry = (kind, id, title, text, also) => ({
    title,
    also,
    page: `${kind} of <${tag}>`,
    href: `tags/${tag}.html#${kind === 'method' || kind === 'property' ? 'member' : kind}-${id}`,
    text: text.replaceAll('`', ''),
  });
  return [
    ...presets.map((name) => entry('preset', name, name, `<${tag} preset="${name}">. ${summary}`)),
    ...params.map(({ attribute, name, description }) => entry('attribute', attribute, attribute, description, name)),
    ...members.map((one) => entry(one.parameters ? 'method' : 'property', one.name, signature(one), one.description)),
    ...events.map(({ name, description }) => entry('event', name, name, description)),
  ];
}

/** What several tags have in the same words is listed once. */
function withoutRepeats(entries) {
  const first = new Map();
  for (const entry of entries) {
    const key = `${entry.title} ${entry.text}`;
    if (first.has(key)) first.get(key).page = `shared ${entry.page.split(' ')[0]}`;
    else first.set(key, entry);
  }
  return [...first.values()];
}

/** `pages` holds `{ path, source }`. */
export function searchIndex(pages, catalog) {
  const manual = pages.filter(({ path }) => !path.startsWith('reference/') && path !== 'index.md');
  return [...manual.flatMap(pageEntries), ...withoutRepeats(catalog.flatMap(tagEntries))];
}
