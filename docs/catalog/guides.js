// Reads parts of the manual's Markdown, for what is generated from it.
import { readFileSync } from 'node:fs';
import { inProject } from './program.js';

/** `path` is in docs/. */
export const readPage = (path) => readFileSync(inProject(`docs/${path}`), 'utf8');

/** The text under a page's `##` heading, up to the next one. With no `heading`, the page's introduction. */
export function readSection(path, heading) {
  const [introduction, ...sections] = readPage(path).split(/^## /m);
  const section = heading ? sections.find((text) => text.startsWith(`${heading}\n`)) : introduction;
  if (!section) throw new Error(`docs/${path} has no section "${heading}".`);
  return section.slice(section.indexOf('\n')).trim();
}

/** The groups of pages in docs/index.md, each as `{ title, links }`. A link has `title`, `path` and `about`. */
export const readContents = () =>
  readPage('index.md')
    .split(/^## /m)
    .slice(1)
    .map((section) => ({
      title: section.split('\n')[0],
      links: Array.from(section.matchAll(/^\| \[(.+?)\]\((.+?)\).*\| (.+?) *\|$/gm), ([, title, path, about]) => ({
        title,
        path,
        about,
      })),
    }));

export const JOBS_PAGE = 'guides/find.md';

const JOB = /^### (?<title>.+)\n\n\[`<(?<tag>[\w-]+)>`\].*?: (?<words>.+)\.\n\n```html.*\n(?<markup>[^]*?)\n```/gm;

/** The index by job. Each has a `title`, other `words` for it, its `markup`, and the `tag` and `preset` that do it. */
export const readJobs = () =>
  Array.from(readPage(JOBS_PAGE).matchAll(JOB), ({ groups }) => ({
    ...groups,
    preset: /preset="(.+?)"/.exec(groups.markup)?.[1],
  }));
