// The sidebar: the headings and links of docs/index.md, in their order. Its tags come from the catalog, by kind.
import { readContents } from '../catalog/guides.js';
import { KINDS } from './kinds.js';
import { pagePath } from './markdown.js';

/** `pages` are the paths of the Markdown files that exist. */
export function readNavigation(pages, catalog) {
  const tagGroups = KINDS.map(({ kind, title }) => ({
    title,
    links: catalog
      .filter((entry) => entry.kind === kind)
      .map(({ tag }) => ({ title: `<${tag}>`, path: `tags/${tag}.md` })),
  }));
  return readContents()
    .flatMap((section) => (section.title === 'Tags' ? tagGroups : section))
    .map(({ title, links }) => ({
      title,
      links: links.filter(({ path }) => pages.includes(path)).map((link) => ({ ...link, path: pagePath(link.path) })),
    }))
    .filter(({ links }) => links.length);
}
