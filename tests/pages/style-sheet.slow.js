// style.css, with a script that comes late.
import { expect } from '@open-wc/testing';
import { engine, screenshot } from '../support/commands.js';
import { expectColor } from '../support/tags.js';
import { defineTags, noteBoxes } from './boxes.js';
import { tailwindSheet } from './framework-pages.js';
import { colorAt, ownPage, sizeOf } from './support.js';

const SHEET = '<link rel="stylesheet" href="/src/style.css">';

/** Far from the screen, tags get their boxes and are never drawn. */
const farAway = (html) => `<main style="margin-top: 9000px">${html}</main>`;

async function expectNoShift(html) {
  const own = await ownPage(html, { width: 600, doctype: true });
  const page = own.view.document;
  await Promise.all([...page.images].map((image) => image.decode().catch(() => {})));
  // A slideshow lays out its own slides, and a layer has no box. Engines differ on the box of an inline round a block.
  const hasBox = (element) => !/^(inline|contents|none)$/.test(own.view.getComputedStyle(element).display);
  const elements = [...page.querySelectorAll('main *:not(image-transition > *)')];
  const expectUnmoved = noteBoxes(elements.filter((element) => !element.localName.includes('-') || hasBox(element)));
  await defineTags(own.view);
  expectUnmoved('with the script');
  return own;
}

const recipes = await (await fetch('/docs/guides/recipes.md')).text();
const RECIPES = [...recipes.matchAll(/^```html live.*\n([^]*?)^```/gm)]
  .map(([, html]) => `<section>${html.replace(/<script[^]*?<\/script>/g, '')}</section><p>Next</p>`)
  .join('')
  .replaceAll('"media/', '"/docs/media/')
  // Only Chromium can read these attributes from CSS.
  .replace(/(<\w+-\w+[^>]*) width="(\d+)" height="(\d+)"/g, (whole, start, width, height) =>
    engine === 'chromium' ? whole : `${start} style="width: ${width}px; height: ${height}px"`,
  );

const UTILITIES = `
  <mesh-gradient class="w-full"></mesh-gradient>
  <mesh-gradient class="block aspect-3/1 w-1/2"></mesh-gradient>
  <flow-field class="grid h-40 w-full place-items-center"><h1 class="text-4xl font-bold">Hero</h1></flow-field>
  <light-rays class="p-8"><h1>Hero</h1><p>Words</p></light-rays>
  <div class="relative h-20"><cell-pattern class="absolute inset-0 size-full"></cell-pattern></div>
  <orbit-ring class="hidden"></orbit-ring>
  <div class="space-y-4"><uv-transform><div class="border">One</div></uv-transform><p>Two</p></div>`;

describe('style.css', () => {
  for (const [order, join] of [
    ['before', (other) => SHEET + other],
    ['after', (other) => other + SHEET],
  ])
    it(`lets nothing shift in the recipes or under Tailwind's utilities, when it comes ${order} Tailwind`, async () => {
      const layered = RECIPES.replace(/<style>([^]*?)<\/style>/g, '<style>@layer components { $1 }</style>');
      const sheets = join(await tailwindSheet(UTILITIES));
      const { find } = await expectNoShift(sheets + farAway(UTILITIES + layered));
      expect(sizeOf(find('.w-full'))[0]).to.equal(sizeOf(find('main'))[0]);
    });

  it('lets nothing shift in the recipes as they are', () => expectNoShift(SHEET + farAway(RECIPES)));

  it('agrees with the script on which content makes a tag a block', async () => {
    const names = `address article aside blockquote details div dl fieldset figure footer form h1 h2 h3 h4 h5 h6 header
      hgroup li main menu nav ol p pre search section table ul a button span label my-card`.split(/\s+/);
    const tags = names.map((name) => `<uv-transform style="margin: 9px"><${name}><tr><td>x</${name}></uv-transform>`);
    await expectNoShift(SHEET + farAway(tags.join('')));
  });

  it('agrees with the script on the box of a background or of particles', async () => {
    const contents = [
      'Words',
      '<h1>Title</h1><p>Words</p>',
      '<button>Buy</button>',
      '<article style="margin: 9px; border: solid">Card</article>',
      '<pixel-art></pixel-art>',
      '<orbit-ring></orbit-ring>',
      '<h1 style="position: absolute">Title</h1>',
    ];
    const rows = ['mesh-gradient', 'pixel-particles'].flatMap((tag) =>
      contents.map((content) => `<div>Before <${tag}>${content}</${tag}> <b>after</b></div>`),
    );
    await expectNoShift(SHEET + farAway(rows.join('')));
  });

  it("shows the gradient that a server has set, unless the page's own background covers it", async () => {
    const hero = (style) =>
      `<mesh-gradient style="--shader-elements-still: linear-gradient(red, red); width: 40px; ${style}"></mesh-gradient>`;
    const { view } = await ownPage(SHEET + hero('') + hero('background-color: blue'));
    const [plain, own] = view.document.querySelectorAll('mesh-gradient');
    expectColor(colorAt(await screenshot(plain), 0.5, 0.5), [255, 0, 0]);
    expectColor(colorAt(await screenshot(own), 0.5, 0.5), [0, 0, 255]);
  });
});
