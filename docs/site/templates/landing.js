// The landing page. Every picture on it is a running tag.
import { codeBlock, running } from '../code.js';
import { markup, raw } from '../html.js';
import { icon } from '../icons.js';
import { markdown } from '../markdown.js';
import { shell } from './shell.js';
import { clockSource, galleryCards, scenes, sprites, steps, subjects, wall } from './showcase.js';

const inline = (text) => raw(markdown.renderInline(text, { path: 'index.md' }));
const frame = (source, backdrop = 'dark') => markup`<div class="frame ${backdrop}">${running(source, '')}</div>`;
const code = (source) => codeBlock(source, 'html', { live: true });
const heading = (title, text) => markup`<header><h2>${title}</h2><p>${inline(text)}</p></header>`;

const FEATURES = [
  [
    'image',
    'Behaves like an image',
    'CSS sizes, rounds, clips and stacks each tag. It is sharp at any pixel ratio, and your `<img>` shows until it has loaded.',
    'values',
  ],
  [
    'palette',
    'Follows your CSS',
    'Any colour or number can be `var(--brand)`, and stays live through hover, dark mode and transitions.',
    'values',
  ],
  [
    'gauge',
    'Rests when it can',
    'A tag that is off-screen or unchanging draws nothing. Model readers and encoders load only when they are used.',
    'performance',
  ],
  [
    'braces',
    'Typed everywhere',
    'Completion in plain HTML, and checked attributes in React, Vue and Svelte. No wrapper components.',
    'frameworks',
  ],
  [
    'clapperboard',
    'Exports itself',
    'Save any tag as a still, a GIF or a video, frame by frame, at any size.',
    'export',
  ],
  [
    'flask-conical',
    'Takes your shaders',
    'Paste in a Shadertoy shader, or turn a table and some GLSL into a typed tag of your own.',
    'effects',
  ],
];

const hero = () => markup`<section class="hero dark">
  <div class="hero-words">
    <h1>Shader effects, <span>as HTML tags.</span></h1>
    <p>Glowing traces, falling snow, toon shading and pixel particles, on your own logo, text, picture or 3D model. Load one script and write a tag.</p>
    <div class="buttons">
      <a class="button primary" href="guides/getting-started.html">Get started${icon('arrow-right')}</a>
      <a class="button" href="playground.html">Open the playground</a>
    </div>
    <small>Open source, MIT licence. WebGL2, with no framework and no build step.</small>
  </div>
  <div class="hero-scenes">
    <div class="tabs" role="radiogroup" aria-label="Example">${scenes.map(({ name }, i) => markup`<label><input type="radio" name="scene" ${!i && 'checked'}>${name}</label>`)}</div>
    ${scenes.map(({ source }) => markup`<div class="scene">${frame(source)}${code(source)}</div>`)}
  </div>
</section>`;

const gallery = (catalog) => markup`<section id="gallery">
  ${heading('Every tag moves out of the box', 'Each has presets to start from, and an attribute for every detail. What you see here is running, from the markup under it.')}
  <div class="cards">${galleryCards(catalog).map(
    ({ tag, summary, source, backdrop }) => markup`<article class="card">
      ${frame(source, backdrop)}
      <h3><a href="tags/${tag}.html">&lt;${tag}&gt;</a></h3>
      <p>${inline(summary)}</p>
      ${code(source)}
    </article>`,
  )}</div>
</section>`;

const strip = (items, backdrop) =>
  markup`<div class="strip">${items.map(([caption, source]) => markup`<figure>${frame(source, backdrop)}<figcaption>${caption}</figcaption></figure>`)}</div>`;

const stacking = () => markup`<section>
  ${heading('Nest them, and they become one material', 'Tags inside a tag are [layers](guides/stacking.md). They compile into one shader, so the snow is shaded and the pixels are cut last, in whatever order you write them.')}
  ${strip(
    steps.map(({ tag, source }, i) => [markup`<code>${i > 0 && '+ '}${tag}</code>`, source]),
    'dark dusk',
  )}
  ${code(steps.at(-1).source)}
</section>`;

const anySubject = () => markup`<section>
  ${heading('Bring what you already have', 'There are no maps to paint first. Light finds its own way along an SVG or a word, and snow settles on top of the letters.')}
  ${strip(subjects.map(({ name, source }) => [name, source]))}
</section>`;

const pixels = () => markup`<section>
  ${heading('Smooth sprites in, pixel art out', '[`<pixel-particles>`](tags/pixel-particles.md) coarsens any sprite as it draws. On one screen grid, a sprite that turns or grows never shows a tilted pixel.')}
  ${strip(sprites)}
  ${code(sprites.at(-1)[1])}
</section>`;

const clock = () => markup`<section class="clock">
  <div>
    ${heading('One context, one clock', 'Browsers allow about 16 WebGL contexts, so all the tags on a page share one. A frame depends only on its time, and [`<effect-clock>`](tags/effect-clock.md) lets you scrub a group or tie it to the scroll.')}
    ${codeBlock(clockSource)}
  </div>
  <effect-clock controls duration="4" loop><div class="wall">${raw(wall(10, 6))}</div></effect-clock>
</section>`;

const features = () => markup`<section>
  <header><h2>Made for real pages</h2></header>
  <div class="features">${FEATURES.map(
    ([name, title, text, guide]) =>
      markup`<a href="guides/${guide}.html">${icon(name)}<h3>${title}</h3><p>${inline(text)}</p></a>`,
  )}</div>
</section>`;

const closing = () => markup`<section class="closing">
  <shader-effect class="dark" preset="aurora"><div>
    <h2>Try it on your own logo</h2>
    <p>Drop a file into the playground, and copy the HTML.</p>
    <a class="button primary" href="playground.html">Open the playground${icon('arrow-right')}</a>
  </div></shader-effect>
</section>`;

export const landing = (data) =>
  shell(data, {
    path: 'index.html',
    kind: 'landing',
    head: markup`<link rel="stylesheet" href="site/landing.css">`,
    title: 'shader-elements: shader effects as HTML tags',
    description:
      'Animated glow, snow, toon shading and pixel particles for any logo, text, picture or 3D model, as HTML tags.',
    body: markup`<main id="content">${hero()}${gallery(data.catalog)}${stacking()}${anySubject()}${pixels()}${clock()}${features()}${closing()}</main>
      <footer class="site-footer"><span>shader-elements is free software under the MIT licence.</span><a href="manual.html">All pages</a><a href="manual.html#credits">Credits</a></footer>`,
  });
