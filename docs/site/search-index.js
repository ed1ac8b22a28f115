// What the search box looks through: each section of the manual, and each tag's presets, attributes, members and events.
import { JOBS_PAGE, readJobs } from '../catalog/guides.js';
import { sharedOf, signature } from '../catalog/rows.js';
import { pagePath, sections } from './markdown.js';

const pageEntries = ({ path, source }) =>
  sections(source, path).map(({ title, id, text }, i, all) => ({
    title,
    page: i ? all[0].title : '',
    href: pagePath(path) + (i ? `#${id}` : ''),
    text: text.join(' '),
  }));

/** A job is found by its other words too. With its title in its text, it comes before a preset of the same name. */
function jobEntries(page) {
  const jobs = readJobs();
  return pageEntries(page).map((entry) => {
    const job = jobs.find(({ title }) => title === entry.title);
    return job ? { ...entry, also: job.words, text: `${job.title} with ${entry.text}` } : entry;
  });
}

/** `path` is the page that lists them, and `pageOf` says what an entry of some kind belongs to. */
function referenceEntries({ params, members, events }, path, pageOf) {
  const entry = (kind, id, title, text, also) => ({
    title,
    also,
    page: pageOf(kind),
    href: `${path}#${kind === 'method' || kind === 'property' ? 'member' : kind}-${id}`,
    text: text.replaceAll('`', ''),
  });
  return [
    ...params.map(({ attribute, name, description }) => entry('attribute', attribute, attribute, description, name)),
    ...members.map((one) => entry(one.parameters ? 'method' : 'property', one.name, signature(one), one.description)),
    ...events.map(({ name, description }) => entry('event', name, name, description)),
  ];
}

function tagEntries(entry) {
  const { tag, summary, presets } = entry;
  const presetEntries = presets.map((name) => ({
    title: name,
    page: `preset of <${tag}>`,
    href: `tags/${tag}.html#preset-${name}`,
    text: `<${tag} preset="${name}">. ${summary}`.replaceAll('`', ''),
  }));
  return [...presetEntries, ...referenceEntries(entry, `tags/${tag}.html`, (kind) => `${kind} of <${tag}>`)];
}

function sharedEntries(catalog) {
  const params = catalog.flatMap((entry) => entry.params.filter(({ shared }) => shared));
  const shared = { params, members: sharedOf(catalog, 'members'), events: sharedOf(catalog, 'events') };
  return referenceEntries(shared, 'reference/shared.html', (kind) => `shared ${kind}`);
}

/** What several tags have in the same words is listed once, where it comes first. */
function withoutRepeats(entries) {
  const first = new Map();
  for (const entry of entries) {
    const key = `${entry.title} ${entry.text}`;
    const listed = first.get(key);
    if (!listed) first.set(key, entry);
    else if (listed.page.endsWith('>')) listed.page += ' and others';
  }
  return [...first.values()];
}

/** `pages` holds `{ path, source }`. */
export function searchIndex(pages, catalog) {
  const manual = pages.filter(({ path }) => !path.startsWith('reference/') && !['index.md', JOBS_PAGE].includes(path));
  return [
    ...jobEntries(pages.find(({ path }) => path === JOBS_PAGE)),
    ...manual.flatMap(pageEntries),
    ...withoutRepeats([...sharedEntries(catalog), ...catalog.flatMap(tagEntries)]),
  ];
}
