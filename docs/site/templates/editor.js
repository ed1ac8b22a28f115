// The pages of the playground and the map studio, which their scripts fill.
import { markup } from '../html.js';
import { rootFrom } from '../markdown.js';
import { ownBundle, shell } from './shell.js';

const PAGES = {
  playground: {
    path: 'playground.html',
    name: 'Playground',
    description: 'Try each tag on your own SVG, image or model, then copy its HTML, share a link or export a clip.',
  },
  studio: {
    path: 'studio/index.html',
    name: 'Map studio',
    description: 'Make trace, scroll and rotate maps from an SVG, text or a picture.',
  },
};

export const editorPage = (kind) => (data) => {
  const { path, name, description } = PAGES[kind];

  return shell(data, {
    path,
    kind,
    title: `${name} · shader-elements`,
    description,
    head: ownBundle(kind, rootFrom(path)),
    body: markup`<main id="content" class="editor" tabindex="-1"><noscript>This page needs JavaScript.</noscript></main>`,
  });
};
