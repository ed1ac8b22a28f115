// The layout of every Markdown page.
import { JOBS_PAGE } from '../../catalog/guides.js';
import { codeBlock, playgroundLink } from '../code.js';
import { markup, raw } from '../html.js';
import { icon } from '../icons.js';
import { pagePath, rootFrom, sections, sourcePath } from '../markdown.js';
import { shell, sidebar } from './shell.js';
import { presetGallery, reference, sharedReference } from './tag-sections.js';

/** The line that leads readers of the Markdown to the reference, which the site shows in its place. */
const REFERENCE_LINE = /<p>Every attribute is in the <a [^>]*>reference<\/a>\.<\/p>/;

const toolbar = ({ tag, draws }) => markup`<div class="tag-toolbar">
  ${codeBlock(`import 'shader-elements/${tag}';`, 'js')}
  ${draws && markup`<a class="button" href="../${playgroundLink(tag)}">${icon('sliders-horizontal')}Playground</a>`}
  <a class="button" href="#attributes">${icon('list')}Attributes</a>
</div>`;

/** The presets follow the page's introduction. */
const tagPage = (content, entry) =>
  `${content}${reference(entry)}`
    .replace(REFERENCE_LINE, '')
    .replace('</h1>', () => `</h1>${toolbar(entry)}`)
    .replace(
      /(?<=^|<section class="reference">\s*)<h2 id=/m,
      () => `${entry.presets.length ? presetGallery(entry) : ''}<h2 id=`,
    );

/** Each `<h3>` with what follows it becomes a card, and the cards under an `<h2>` a grid. */
const jobCards = (content) =>
  content.replace(/<h3 [^]*?(?=<h2 id=)/g, (group) => {
    const cards = group.split(/(?=<h3 )/).map((job) => `<section class="job">${job}</section>`);
    return `<div class="jobs">${cards.join('')}</div>`;
  });

function pager(navigation, path) {
  const links = navigation.flatMap((section) => section.links);
  const at = links.findIndex((link) => link.path === path);
  const card = (link, rel, label) =>
    link && markup`<a rel="${rel}" href="${rootFrom(path) + link.path}"><small>${label}</small>${link.title}</a>`;
  return (
    at >= 0 &&
    markup`<nav class="pager" aria-label="Neighbouring pages">${card(links[at - 1], 'prev', 'Previous')}${card(links[at + 1], 'next', 'Next')}</nav>`
  );
}

export default function (data) {
  const { catalog, navigation, page } = data;
  const source = sourcePath(page);
  const path = pagePath(source);
  const entry = catalog.find(({ tag }) => source === `tags/${tag}.md`);
  let { content } = data;
  if (entry) content = tagPage(content, entry);
  if (source === JOBS_PAGE) content = jobCards(content);
  if (source === 'reference/shared.md') content = sharedReference(content, catalog);
  const [{ title, text }] = sections(page.rawInput, source);
  const headings = [...content.matchAll(/<h2 id="(.*?)">(.*?)<\/h2>/g)];
  return shell(data, {
    path,
    kind: 'manual',
    title: `${title} · shader-elements`,
    description: entry?.summary ?? text[0],
    body: markup`<div class="manual">
      <nav class="sidebar" aria-label="Manual">${sidebar(navigation, path)}</nav>
      <main id="content" class="prose" tabindex="-1">${raw(content)}${pager(navigation, path)}</main>
      ${headings.length > 1 && markup`<nav class="outline" aria-label="On this page"><p>On this page</p>${headings.map(([, id, heading]) => markup`<a href="#${id}">${raw(heading.replace(/<.*?>/g, ''))}</a>`)}</nav>`}
    </div>`,
  });
}
