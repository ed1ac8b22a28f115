// Builds the site from docs/ and dist/ into _site/. Every link in it is relative, so it works under any base path.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Eleventy from '@11ty/eleventy';
import { readCatalog } from '../catalog/catalog.js';
import { compactReference, llmsIndex } from '../catalog/llms.js';
import { inProject } from '../catalog/program.js';
import { bundle } from './bundle.js';
import { markdown, pagePath, sourcePath } from './markdown.js';
import { readNavigation } from './navigation.js';
import { searchIndex } from './search-index.js';
import { deviceCheck } from './templates/device.js';
import { editorPage } from './templates/editor.js';
import { gallery } from './templates/gallery.js';
import { landing } from './templates/landing.js';

const FONTS = ['inter', 'jetbrains-mono'];

function copyFiles(output) {
  const copy = (from, to, skip) =>
    cpSync(inProject(from), join(output, to), { recursive: true, filter: (path) => !skip?.test(path) });
  copy('dist', 'dist', /[\\/]types$/);
  copy('docs/media', 'media', /[\\/]source$/);
  copy('tests/references/sheets', 'references');
  for (const font of FONTS) copy(`node_modules/@fontsource-variable/${font}/LICENSE`, `site/${font}-license.txt`);
}

const configure = (catalog, output) => (config) => {
  const generated = (permalink, render) =>
    config.addTemplate(`${permalink}.11ty.js`, { data: { permalink, layout: false }, render });
  const manualPages = ({ collections }) =>
    collections.all
      .filter(({ inputPath }) => inputPath.endsWith('.md'))
      .map(({ page }) => ({ path: sourcePath(page), source: page.rawInput }));

  config.setIncludesDirectory('site/templates');
  config.setTemplateFormats(['md', '11ty.js']);
  // Each tag's page holds its reference.
  config.ignores.add('docs/reference/*-*.md');
  config.addExtension('md', {
    compile: (source) => (data) => markdown.render(source, { path: sourcePath(data.page) }),
    compileOptions: { permalink: 'raw' },
  });
  config.addGlobalData('layout', 'manual.11ty.js');
  config.addGlobalData('permalink', () => (data) => pagePath(sourcePath(data.page)));
  config.addGlobalData('catalog', catalog);
  config.addGlobalData('navigation', () => readNavigation(catalog));
  generated('index.html', landing);
  generated('gallery.html', gallery);
  generated('device.html', deviceCheck);
  generated('playground.html', editorPage('playground'));
  generated('studio/index.html', editorPage('studio'));
  generated('llms.txt', () => llmsIndex(pagePath));
  generated('llms-full.txt', () => compactReference(catalog));
  generated('site/search.json', (data) => JSON.stringify(searchIndex(manualPages(data), catalog)));
  config.addWatchTarget('docs/**/*.{css,js,ts}');
  config.on('eleventy.before', () => {
    copyFiles(output);
    return bundle(output, catalog);
  });
};

/** An Eleventy to `write()` or `watch()`. It needs dist to be built, and the project as the working directory. */
export async function createSite(output = '_site') {
  rmSync(output, { recursive: true, force: true });
  const config = configure(await readCatalog(), output);
  const site = new Eleventy('docs', output, { configPath: false, quietMode: true, config });
  await site.init();
  return site;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await (await createSite()).write();
