// Drives the map studio as a user does, and pastes its markup beside the files that it saved.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode, encode } from 'fast-png';
import { useEditor } from './editor-page.js';
import { assertAlike, assertUnlike } from './pictures.js';

const { editor, pasted, site } = useEditor('studio/');

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <path d="M10 10L90 60V10L10 60Z" fill="none" stroke="#222" stroke-width="8"/><circle cx="50" cy="80" r="15" fill="#831"/></svg>`;
const FORMATS = { PNG: '.png', '16-bit PNG': '-16.png', EXR: '.exr' };

function waves(width, height) {
  const wave = (i) => (i % 3) + (((i / 3) % width) * 22) / width + ((i / 3 / width) * 14) / height;
  return encode({
    width,
    height,
    channels: 3,
    data: Uint8Array.from({ length: width * height * 3 }, (_, i) => 128 + 100 * Math.sin(wave(i))),
  });
}

async function studio() {
  const page = await editor();
  await page.press('Switch between a light and a dark backdrop');
  return page;
}

/** Saves maps in a format, and waits until the markup names those files and the preview has them. */
async function save(page, maps, format) {
  const shownFile = (map) => page.$eval('.stage >>> .sheet > div > *', (tag, map) => tag.getAttribute(map), map);
  for (const map of maps) {
    const before = await shownFile(map);
    await page.download(map + FORMATS[format], () => page.press(`Save ${map} as ${format}`));
    await page.shows('.output code', new RegExp(`${map}="${map + FORMATS[format]}"`));
    while (before !== null && format !== 'PNG' && (await shownFile(map)) === before) await page.settle();
    while ((await shownFile(map)) === null) await page.settle();
  }
}

/** The markup gives the preview, from attributes and from the maps in each format, and the exact maps change nothing. */
async function checkFormats(page, maps) {
  const time = 0.7;
  const automatic = await page.look(time);
  assertUnlike(automatic, await page.look(1.6));
  assertAlike(automatic, await pasted(await page.copy(), { time }));
  for (const format of Object.keys(FORMATS)) {
    await save(page, maps, format);
    assertAlike(await page.look(time), await pasted(await page.copy(), { time }));
  }
  assertAlike(automatic, await page.look(time));
  assert.deepEqual(page.problems, []);
}

async function drag(page, ...corners) {
  const box = await (await page.$('.outlines')).boundingBox();
  const [from, to] = corners.map(([x, y]) => [box.x + x * box.width, box.y + y * box.height]);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  assert.deepEqual(await (await page.$('.outlines')).boundingBox(), box);
  await page.mouse.up();
}

test("an SVG's trace map, in each format", async () => {
  const page = await studio();
  await page.drop('my logo #1.svg', LOGO);
  await page.select('#trace-size', '512');
  assert.match(await page.html(), /src="my%20logo%20%231\.svg"/);
  await checkFormats(page, ['trace-map']);
  await page.close();
});

test("a text's trace map lines up with its letters, in a font whose name needs quotes", async () => {
  const page = await studio();
  await page.enter('[aria-label=Text]', '<b>Hi\nJoy');
  await page.enter('#trace-font', 'Source Sans 3, serif');
  await page.select('#trace-size', '512');
  assert.match(await page.html(), /text="&lt;b&gt;Hi&#10;Joy"[^>]*style="font: 700 \S+ 'Source Sans 3', serif;/);
  const automatic = await page.look(0.7);
  await save(page, ['trace-map'], 'PNG');
  const { depth, data } = decode(
    await page.download('trace-map-16.png', () => page.press('Save trace-map as 16-bit PNG')),
  );
  assert.equal(depth, 16);
  assert.ok(new Set(data.filter((_, i) => i % 3 === 0)).size > 1000);
  await page.shows('.output code', /trace-map-16/);
  assertAlike(automatic, await pasted(await page.copy(), { time: 0.7 }));
  await page.close();
});

test('drawn regions, in each format', async () => {
  const page = await studio();
  await page.click('.chip[value=regions]');
  await page.drop('waves.png', waves(200, 100));
  await page.settle();
  await drag(page, [0.1, 0.1], [0.45, 0.6]);
  await page.select('#region-0-direction', 'up');
  await page.click('.chip[value=rotate]');
  await drag(page, [0.75, 0.5], [0.9, 0.5]);
  assert.match(await page.html(), /scroll-regions="0.1 0.1 0.35 0.5 up 1"\s+rotate-regions="0.75 0.5 0.3 cw 1"/);
  await checkFormats(page, ['scroll-map', 'scroll-speed-map', 'rotate-map', 'rotate-speed-map']);
  await page.close();
});

test("places are in the picture's own pixels, and the work survives a bad file, a reload and Back", async () => {
  const page = await studio();
  await page.click('.chip[value=regions]');
  await page.drop('wide.png', waves(4000, 200));
  await page.click('[data-add-region]');
  await page.enter('#region-0-width', '500');
  await page.enter('#region-0-x', '3000');
  assert.match(await page.html(), /scroll-regions="0.75 0.25 0.125 0.5 left 1"/);
  await page.enter('#region-0-width', '5000');
  assert.equal(await page.valueOf('#region-0-width'), '1000');
  await page.shows('.remark', /5000 is not possible here\. The nearest is 1000/);

  const [look, html] = [await page.look(1), await page.html()];
  await page.drop('notes.png', 'no picture');
  assert.match(await page.messages(), /^notes\.png is not a picture/);
  await page.reload();
  await page.goto(`${site.url}guides/building.html`);
  await page.goBack();
  assertAlike(look, await page.look(1));
  assert.equal(await page.html(), html);

  await page.click('.chip[value=trace]');
  await page.drop('broken.svg', LOGO.slice(0, 90));
  assert.match(await page.messages(), /broken\.svg.*malformed SVG/);
  assert.match(await page.html(), /text="OPEN"/);
  await page.close();
});

test('says which maps are not saved as they are, keeps its tabs apart, numbers regions and misses a font', async () => {
  const page = await studio();
  await page.select('#trace-size', '256');
  await page.shows('.save', /Not saved/);
  await save(page, ['trace-map'], 'PNG');
  await page.reload();
  await page.shows('.save small', /^Saved$/);
  assert.equal(await page.messages(), '');
  await page.enter('#trace-font', 'No Such Font, serif');
  await page.shows('.save .stale', /Changed since it was saved/);
  assert.match(await page.messages(), /^No Such Font is not installed on this device, .* use serif\.$/);

  await page.click('.chip[value=regions]');
  await page.click('[data-add-region]');
  assert.match(await page.html(), /scroll-regions=/);
  assert.equal(await page.messages(), '');
  const picture = await (await page.$('.outlines')).boundingBox();
  const second = await (await page.$('.region-number:nth-of-type(2)')).boundingBox();
  await page.shows('.region-numbers', /^12$/);
  assert.ok(Math.hypot(second.x - picture.x - picture.width / 4, second.y - picture.y - picture.height / 4) < 8);
  await page.close();
});

test("an earlier release's work opens as it was, and two tabs' work both stay", async () => {
  const first = await editor('', { saved: 'studio', hidden: true });
  await first.shows('.output code', /trace-map="trace-map.png"/);
  assert.equal(await first.valueOf('#trace-size'), '256');
  const second = await editor('', { keeps: true, hidden: true });
  await first.enter('[aria-label=Text]', 'One');
  await first.goto('about:blank');
  await second.enter('[aria-label=Text]', 'Two');
  assert.deepEqual(await second.recent(), ['Trace map of “One”']);
  await second.click('#recent-work button');
  assert.match(await second.html(), /text="One"/);
  assert.deepEqual(await second.recent(), ['Trace map of “Two”']);
  await Promise.all([first.close(), second.close()]);
});
