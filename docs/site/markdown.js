// The manual's Markdown as HTML: GitHub's anchors, links between pages, and live examples.
import { posix } from 'node:path';
import { slug } from 'github-slugger';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import { codeBlock, example } from './code.js';
import { raw } from './html.js';

/** The path in docs/ of the file that an Eleventy page comes from. */
export const sourcePath = (page) => `${page.filePathStem.slice(1)}.md`;

/** The site's path for a file in docs/. The landing page takes the place of index.md. */
export const pagePath = (path) => (path === 'index.md' ? 'manual.html' : path.replace(/\.md$/, '.html'));

/** The relative path from a page to the top of the site, so that the site works under any base path. */
export const rootFrom = (path) => '../'.repeat(path.split('/').length - 1);

/** Where a link in the file at `from` leads on the site, or nothing if its target is only in the repository. */
function siteLink(href, from) {
  if (/^([a-z]+:|#)/.test(href)) return href;
  const [file, hash] = href.split('#');
  const path = posix.join(from, '..', file);
  if (/^(\.\.|site|catalog|editor|playground)\//.test(path)) return undefined;
  if (path === 'device/') return `${rootFrom(from)}device.html`;
  const tag = /^reference\/(\w+-[\w-]+)\.md$/.exec(path)?.[1];
  if (tag) return `${rootFrom(from)}tags/${tag}.html#attributes`;
  return rootFrom(from) + pagePath(path) + (hash ? `#${hash}` : '');
}

function rewriteLinks({ tokens, env }) {
  for (const inline of tokens.filter((token) => token.children)) {
    inline.children.forEach((token, i, siblings) => {
      if (token.type !== 'link_open') return;
      const href = siteLink(token.attrGet('href'), env.path);
      if (href) return token.attrSet('href', href);
      token.hidden = siblings.slice(i).find(({ type }) => type === 'link_close').hidden = true;
    });
  }
}

/** A phone shows a table's rows as blocks, in which each cell repeats its column's heading. */
function labelCells({ tokens }) {
  let headings, column;
  tokens.forEach((token, i) => {
    if (token.type === 'table_open') headings = [];
    if (token.type === 'th_open') headings.push(plain(tokens[i + 1]));
    if (token.type === 'tr_open') column = 0;
    if (token.type === 'td_open' && headings.length > 2) token.attrSet('data-label', headings[column++]);
  });
}

export const markdown = new MarkdownIt({ html: true }).use(anchor, { slugify: slug, tabIndex: false });

markdown.core.ruler.push('site-links', rewriteLinks);
markdown.core.ruler.push('cell-labels', labelCells);

Object.assign(markdown.renderer.rules, {
  table_open: () => '<div class="table" tabindex="0"><table>',
  table_close: () => '</table></div>',
  fence(tokens, i, options, { path }) {
    const { content, info } = tokens[i];
    const [language, ...flags] = info.split(/\s+/);
    const look = { root: rootFrom(path), dark: flags.includes('dark') };
    return `${flags.includes('live') ? example(content, look) : codeBlock(content, language)}\n`;
  },
});

/** A line of Markdown as HTML. Its links are those of a page at `path`. */
export const inlineHtml = (text, path = 'index.md') => raw(markdown.renderInline(text, { path }));

const plain = (inline) => inline.children.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');

/** A page's title and then each of its sections, with their text but not their code blocks. */
export function sections(source, path) {
  const found = [];
  markdown.parse(source, { path }).forEach((token, i, tokens) => {
    const before = tokens[i - 1];
    if (token.type !== 'inline') return;
    if (before.type === 'heading_open') found.push({ title: plain(token), id: before.attrGet('id'), text: [] });
    else found.at(-1)?.text.push(plain(token));
  });
  return found;
}
