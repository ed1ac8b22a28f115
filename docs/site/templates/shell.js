// What every page has: the head, the header and the search box.
import { markup, raw } from '../html.js';
import { icon } from '../icons.js';
import { rootFrom } from '../markdown.js';

const MAIN_LINKS = [
  ['Manual', 'guides/find.html'],
  ['Gallery', 'gallery.html'],
  ['Recipes', 'guides/recipes.html'],
  ['Playground', 'playground.html'],
  ['Map studio', 'studio/index.html'],
];

const FONT_FILES = ['inter-latin-opsz-normal', 'jetbrains-mono-latin-wght-normal'];

/** Runs before the first paint, so that a chosen theme does not flash. */
const THEME = `try { document.documentElement.dataset.theme = localStorage.theme ?? ''; } catch {}`;

/** Examples import the package by name, as a project with a bundler would. */
function importMap(catalog, root) {
  const names = ['shader-elements', ...catalog.map(({ tag }) => `shader-elements/${tag}`)];
  const bundle = `${root || './'}dist/shader-elements.js`;
  return JSON.stringify({ imports: Object.fromEntries(names.map((name) => [name, bundle])) });
}

const linkList = (links, root, path) =>
  links.map(
    (link) =>
      markup`<a href="${root + link.path}" ${link.path === path && raw('aria-current="page"')}>${link.title}</a>`,
  );

export const sidebar = (navigation, path) =>
  navigation.map(({ title, links }) => markup`<p>${title}</p>${linkList(links, rootFrom(path), path)}`);

/** The styles and the script that bundle.js makes for one page. */
export const ownBundle = (name, root = '') =>
  markup`<link rel="stylesheet" href="${root}site/${name}.css"><script type="module" src="${root}site/${name}.js"></script>`;

export function shell({ catalog, navigation }, { path, title, description, kind, head, body }) {
  const root = rootFrom(path);
  const mainLinks = linkList(
    MAIN_LINKS.map(([title, path]) => ({ title, path })),
    root,
    path,
  );
  return `${markup`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <meta name="description" content="${description}">
  <link rel="icon" href="${root}media/logo.svg">
  ${FONT_FILES.map((name) => markup`<link rel="preload" href="${root}site/${name}.woff2" as="font" crossorigin>`)}
  <link rel="stylesheet" href="${root}site/site.css">
  <script>${raw(THEME)}</script>
  <script type="importmap">${raw(importMap(catalog, root))}</script>
  <script type="module" src="${root}dist/shader-elements.js"></script>
  <script type="module" src="${root}site/site.js"></script>
  ${head}
</head>
<body class="${kind}-page">
  <a class="skip-link" href="#content">Skip to the content</a>
  <header class="site-header">
    <a class="site-name" href="${root}index.html"><img src="${root}media/logo.svg" alt="" width="30" height="30">shader-elements</a>
    <nav aria-label="Site">${mainLinks}</nav>
    <button class="search-button" id="site-search-button" aria-label="Search">${icon('search')}<span>Search</span><kbd>/</kbd></button>
    <button class="icon-button" id="site-theme" aria-label="Switch between light and dark">${icon('sun-moon')}</button>
    <button class="icon-button menu-button" popovertarget="site-menu" aria-label="Menu">${icon('menu')}</button>
  </header>
  <nav class="sidebar" id="site-menu" popover aria-label="Menu">${mainLinks}${sidebar(navigation, path)}</nav>
  <dialog class="search" id="site-search" aria-label="Search">
    <label>${icon('search')}<input type="search" placeholder="Search effects, pages, presets and attributes" aria-label="Search" autocomplete="off"></label>
    <div class="search-results"></div>
  </dialog>
  ${body}
</body>
</html>`}`;
}
