// The landing page. Every picture on it is a running tag, and those below the first screen are made when they are near.
import { codeBlock, running } from '../code.js';
import { markup, raw } from '../html.js';
import { icon } from '../icons.js';
import { KINDS } from '../kinds.js';
import { inlineHtml } from '../markdown.js';
import { shell } from './shell.js';
import { headline, motions, steps, TILES, wrapped } from './showcase.js';
import { slidesFor } from './tag-sections.js';

const heading = (title, text) => markup`<header><h2>${title}</h2><p>${inlineHtml(text)}</p></header>`;
const frame = (source, kind = 'filled') =>
  markup`<div class="frame dark ${kind}"><template data-when-near>${raw(`${source}`)}</template></div>`;

// prettier-ignore
const FEATURES = [
  ['palette', 'Follows your CSS', 'values',
    'Any colour or number can be `var(--brand)`, and stays live through hover, dark mode and transitions.'],
  ['contrast', 'Keeps words readable', 'contrast',
    'A label keeps its contrast under an effect, and `min-contrast` holds a background to the ratio that you give.'],
  ['crosshair', 'Needs no wrapper', 'apply-to',
    '`apply-to` puts an effect on all that a selector matches, also in Markdown or a CMS.'],
  ['layers', 'Plays your interface', 'interfaces',
    'Dialogs, toasts and whole pages appear and vanish, and `subject="element"` takes all of a card.'],
  ['audio-lines', 'Listens', 'sound',
    'Any value can follow music or a voice, and `<voice-orb>` shows whose turn it is.'],
  ['gauge', 'Rests when it can', 'performance',
    'All the tags share one WebGL context. One that is off-screen or unchanging draws nothing.'],
  ['box', 'Reads your models', 'models',
    'glTF and VRM files look as their authors made them, and any logo can become a solid.'],
  ['braces', 'Typed everywhere', 'frameworks',
    'Completion in plain HTML, and checked attributes in React, Vue and Svelte.'],
  ['clapperboard', 'Exports itself', 'export',
    'Save any tag as a still, or as a GIF or a video that loops with no seam.'],
  ['terminal', 'Renders from a command', 'command-line',
    'One command saves a poster, a social card or a clip from an HTML file.'],
  ['bot', 'Briefs your assistant', 'assistants',
    'One short file has every tag and attribute, and a mistyped name gets a warning with the right one.'],
  ['flask-conical', 'Takes your shaders', 'effects',
    'Paste in a Shadertoy shader, or turn a table and some GLSL into a typed tag of your own.'],
];

const hero = () => markup`<section class="hero dark">
  <mesh-gradient class="behind" preset="midnight"></mesh-gradient>
  ${raw(headline)}
  <p>Light, metal, glass, fluid, particles and moving letters, on your own headings, cards, logos, photos and 3D models. Load one script, and wrap them in a tag.</p>
  <div class="actions">
    <holo-foil preset="shine" strength="0.45"><a class="button primary" href="guides/getting-started.html">Get started${icon('arrow-right')}</a></holo-foil>
    <a class="button" href="guides/find.html">Find an effect</a>
    <a class="button" href="playground.html">Open the playground</a>
  </div>
  ${codeBlock(headline)}
  <small>Open source, MIT licence. WebGL2, with no framework and no build step.</small>
</section>`;

const wrapping = () => markup`<section>
  ${heading('Wrap what you already have', 'Your layout stays as it is. Text stays real text, which wraps and can be selected, and a button stays a button. Before the script has loaded, the page is your plain HTML. The [recipes](guides/recipes.md) are whole pieces to copy.')}
  <div class="demos">${wrapped.map((source) => markup`<div>${frame(running(source), 'content')}${codeBlock(source, 'html', { dark: true })}</div>`)}</div>
</section>`;

function tile(entry) {
  const { tag } = entry;
  const path = `tags/${tag}.html`;
  const source = markup`<${tag} ${raw(TILES[tag] ?? '')}>${slidesFor(entry, '')}</${tag}>`;
  return markup`<a href="${path}">${frame(source)}<code>&lt;${tag}&gt;</code></a>`;
}

const tags = ({ catalog }) => markup`<section>
  ${heading('Backgrounds, materials and filters', 'Each has presets to start from, and an attribute for every detail. [Find one by its job](guides/find.md), or see every preset on your own logo in the [gallery](gallery.html).')}
  ${KINDS.map(({ kind, title }) => {
    const entries = catalog.filter((entry) => entry.draws && entry.kind === kind);
    return markup`<h3>${title}</h3><div class="tiles">${entries.map(tile)}</div>`;
  })}
</section>`;

const strip = (items) =>
  markup`<div class="strip">${items.map(([caption, source]) => markup`<figure>${frame(source)}<figcaption><code>${caption}</code></figcaption></figure>`)}</div>`;

const stacking = () => markup`<section>
  ${heading('Nest them, and they become one picture', 'Tags inside a tag are [layers](guides/stacking.md). Any effect works on any subject, with any other effect.')}
  ${strip(steps.map(({ tag, source }, i) => [`${i ? '+ ' : ''}${tag}`, source]))}
  ${codeBlock(steps.at(-1).source, 'html', { live: true, dark: true })}
</section>`;

const moving = () => markup`<section>
  ${heading('Any value can move', 'A number or a colour can [answer hover, the pointer and the scroll](guides/motions.md), with no script. With `glide`, it eases to whatever you set next.')}
  ${strip(motions.map(([motion, tag, attributes]) => [motion, `<${tag} ${motion} ${attributes}></${tag}>`]))}
</section>`;

const features = () => markup`<section>
  <header><h2>Made for real pages</h2></header>
  <div class="features">${FEATURES.map(
    ([name, title, guide, text]) => markup`<emissive-waves preset="beam" strength="hover(0, 1)">
      <a href="guides/${guide}.html">${icon(name)}<h3>${title}</h3><p>${inlineHtml(text)}</p></a>
    </emissive-waves>`,
  )}</div>
</section>`;

const closing = () => markup`<section>
  <div class="closing dark">
    <div class="behind">${frame('<light-rays preset="aurora"></light-rays>')}</div>
    <h2>Try it on your own logo</h2>
    <p>Drop a file into the playground, and copy the HTML.</p>
    <a class="button primary" href="playground.html">Open the playground${icon('arrow-right')}</a>
  </div>
</section>`;

export const landing = (data) =>
  shell(data, {
    path: 'index.html',
    kind: 'landing',
    head: markup`<link rel="stylesheet" href="site/landing.css">`,
    title: 'shader-elements: shader effects as HTML tags',
    description:
      'Animated light, metal, glass, fluid, particles and text reveals for any heading, card, logo, photo or 3D model, as HTML tags.',
    body: markup`<main id="content" tabindex="-1">${hero()}${wrapping()}${tags(data)}${stacking()}${moving()}${features()}${closing()}</main>
      <footer class="site-footer"><span>shader-elements is free software under the MIT licence.</span><a href="manual.html">All pages</a><a href="manual.html#credits">Credits</a></footer>`,
  });
