// node docs/media/source/banner.js: remakes the README's picture from dist/, which must be built.
import { join } from 'node:path';
import { launchChromium } from '../../../tests/runner/browser.js';
import { projectRoot, serveFolder } from '../../../tests/runner/static-server.js';

const held = (time) => `paused current-time="${time}"`;
const LOGO = 'src="docs/media/logo.svg" inset="0.17"';

/** A piece of a page, with a heading, a card and a button wrapped. */
const WRAPPED = `<main>
  <mesh-gradient preset="midnight" ${held(2)}></mesh-gradient>
  <h1>Shader effects,<br><liquid-metal preset="gold" ${held(1)}>as HTML tags</liquid-metal></h1>
  <footer>
    <emissive-waves preset="beam" ${held(1)}><article>Your card</article></emissive-waves>
    <snow-cover ${held(9)}><button>Your button</button></snow-cover>
  </footer>
</main>`;

/** Each tile's tag, attributes and time. */
const TILES = [
  ['particle-swarm', `preset="beads" ${LOGO}`, 2],
  ['snow-cover', 'preset="powder"', 1],
  ['glass-pane', 'preset="reeded" src="docs/media/picture.png" fit="cover"', 1],
  ['pointer-fluid', 'preset="neon"', 4],
  ['voice-orb', 'state="speaking"', 2],
  ['pixel-particles', 'preset="fire"', 2],
];

const tile = ([tag, attributes, time]) =>
  `<div><${tag} ${attributes} ${held(time)}></${tag}><p>&lt;${tag}&gt;</p></div>`;

const font = (name, file) =>
  `@font-face { font-family: ${name}; font-weight: 100 900; src: url(node_modules/@fontsource-variable/${file}-normal.woff2) }`;

const PAGE = `<!doctype html><script type="module" src="dist/shader-elements.js"></script>
<style>
  ${font('Inter', 'inter/files/inter-latin-opsz')}
  ${font('Mono', 'jetbrains-mono/files/jetbrains-mono-latin-wght')}
  body { display: grid; grid-template: 164px 164px / 412px repeat(3, 152px); gap: 8px; width: fit-content; margin: 0; color: white }
  main, div { position: relative; isolation: isolate; overflow: hidden; border-radius: 12px; background: #14122b }
  main { display: grid; grid-row: span 2; place-content: center; gap: 40px; font: 600 17px Inter; text-align: center }
  mesh-gradient, div > :first-child { position: absolute; inset: 0; z-index: -1; width: 100%; height: 100% }
  div > :first-child { height: calc(100% - 24px) }
  h1 { margin: 0; font-size: 52px; font-weight: 780; line-height: 1.05; letter-spacing: -0.025em }
  footer { display: flex; align-items: center; justify-content: center; gap: 28px }
  article { padding: 26px 30px; border: 1px solid #34324f; border-radius: 14px; background: #14122b }
  button { padding: 12px 22px; border: 0; border-radius: 12px; background: #d92d4b; color: inherit; font: inherit }
  p { position: absolute; inset: auto 0 0; margin: 0; background: #0c0b19; color: #dcd8ff; font: 11px/24px Mono; text-align: center }
</style>${WRAPPED}${TILES.map(tile).join('')}`;

const server = await serveFolder(projectRoot, { '/': PAGE });
const browser = await launchChromium({ pixelRatio: 2 });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 900, height: 360, deviceScaleFactor: 2 });
  await page.goto(server.url);
  await page.evaluate(() => document.fonts.ready);
  await page.$$eval('[paused]', (tags) => Promise.all(tags.map((tag) => tag.whenRendered())));
  const path = join(projectRoot, 'docs/media/banner.webp');
  await (await page.$('body')).screenshot({ path, quality: 90, omitBackground: true });
} finally {
  await browser.close();
  server.close();
}
