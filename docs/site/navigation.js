// The sidebar: the headings and links of docs/index.md, in their order. Its tags come from the catalog, by kind.
import { readContents } from '../catalog/guides.js';
import { KINDS } from './kinds.js';
import { pagePath } from './markdown.js';

export function readNavigation(catalog) {
  const tagGroups = KINDS.map(({ kind, title }) => ({
    title,
    links: catalog
      .filter((entry) => entry.kind === kind)
      .map(({ tag }) => ({ title: `<${tag}>`, path: `tags/${tag}.md` })),
  }));
  return readContents()
    .flatMap((section) => (section.title === 'Tags' ? tagGroups : section))
    .filter(({ links }) => links.length)
    .map(({ title, links }) => ({ title, links: links.map((link) => ({ ...link, path: pagePath(link.path) })) }));
}
