// Every preset of every tag. client/gallery.ts puts the tags into the cards.
import { readContents, readJobs } from '../../catalog/guides.js';
import { playgroundLink } from '../code.js';
import { markup } from '../html.js';
import { KINDS } from '../kinds.js';
import { inlineHtml } from '../markdown.js';
import { ownBundle, shell } from './shell.js';
import { takesSlides } from './tag-sections.js';

const SUBJECTS = {
  '': 'Built-in',
  'media/logo.svg': 'Logo',
  'media/picture.png': 'Picture',
  'media/model.glb': 'Model',
  text: 'Text',
};

/** The first choice is the one in force. */
const choices = (name, title, labels, more) => markup`<div class="chips" role="radiogroup" aria-label="${title}">
  <span aria-hidden="true">${title}</span>${labels.map(([value, label], i) => markup`<label class="chip"><input type="radio" name="${name}" value="${value}" ${!i && 'checked'}>${label}</label>`)}${more}
</div>`;

const ownFile = markup`<label class="chip" hidden><input type="radio" name="subject" value="own">Your file</label>
  <label class="chip own"><input type="file" name="file">Your own logo…</label>`;

const filter = () => markup`<form class="gallery-filter" autocomplete="off">
  <input type="search" name="query" placeholder="Filter: confetti, border beam, glass…" aria-label="Filter the presets">
  ${choices('kind', 'Kind', [['all', 'All'], ...KINDS.map(({ kind = 'other', title }) => [kind, title])])}
  ${choices('subject', 'Subject', Object.entries(SUBJECTS), ownFile)}
  ${choices('backdrop', 'Backdrop', Object.entries({ dark: 'Dark', light: 'Light' }))}
  <p class="gallery-status" role="status"></p>
  <p class="gallery-problem" role="alert"></p>
</form>`;

/** What the index by job calls a preset. A job that names no preset stands for all of its tag's. */
const jobWords = (jobs, tag, preset) =>
  jobs
    .filter((job) => job.tag === tag && (job.preset ?? preset) === preset)
    .map(({ title, words }) => `${title} ${words}`)
    .join(' ');

function tagSection(entry, jobs) {
  const { tag, kind = 'other', summary, presets } = entry;
  // A tag with `loop` otherwise plays once.
  const loops = entry.params.some(({ attribute, kind }) => attribute === 'loop' && kind === 'flag');
  const path = `tags/${tag}.html`;
  const card = (preset) => markup`<a class="preset" href="${playgroundLink(tag, preset)}" data-tag="${tag}"
    data-preset="${preset}" data-kind="${kind}" data-jobs="${jobWords(jobs, tag, preset)}" ${takesSlides(entry) && 'data-slides'} ${loops && 'data-loops'}><span class="preset-stage dark"></span><code>${preset}</code></a>`;
  return markup`<section id="${tag}">
    <h2><a href="${path}">&lt;${tag}&gt;</a></h2>
    <p>${inlineHtml(summary)}</p>
    <div class="presets">${presets.map(card)}</div>
  </section>`;
}

export function gallery(data) {
  // In the order of the manual's contents, which start with what most people look for.
  const entries = readContents()
    .flatMap(({ links }) => links)
    .flatMap(({ path }) => data.catalog.filter(({ tag, presets }) => path === `tags/${tag}.md` && presets.length));
  const jobs = readJobs();
  return shell(data, {
    path: 'gallery.html',
    kind: 'gallery',
    title: 'Gallery · shader-elements',
    description: 'Every preset of every tag, running, on your own logo if you like.',
    head: ownBundle('gallery'),
    body: markup`<main id="content" class="gallery" tabindex="-1">
      <h1>Gallery</h1>
      <p>Every preset, running. Drop your logo anywhere to see the materials and filters on it; it stays on this device. A card opens in the playground.</p>
      ${filter()}${entries.map((entry) => tagSection(entry, jobs))}
    </main>`,
  });
}
