// The `shader-elements render` command, run from the packed archive in a project of its own.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { requireProgram } from '../runner/programs.js';
import { projectRoot } from '../runner/static-server.js';
import { pack, run, scratchFolder } from './consumer.js';

const folder = scratchFolder();
const read = (name) => readFileSync(join(folder, name));
const write = (name, text) => writeFileSync(join(folder, name), text);
const peer = join(folder, 'node_modules/puppeteer-core');
const installPeer = () => symlinkSync(join(projectRoot, 'node_modules/puppeteer-core'), peer);

/** Its red is a quarter of the time. */
const CLOCK = 'void mainImage(out vec4 color, vec2 pixel) { color = vec4(iTime / 4., 0, 1, 1); }';

// One tag's own entry, so the page has no `exportClip` and shares no chunk with the script-tag bundle.
const SCRIPT = '<script type="module" src="node_modules/shader-elements/dist/shader-effect.js"></script>';
const PAGE = `<!doctype html>${SCRIPT}<body style="margin: 0">
  <shader-effect id="hero" width="80" height="40" code="${CLOCK}"></shader-effect>
  <div style="height: 2000px"></div>
  <shader-effect id="card" style="display: block; width: 120px; height: 60px" code="${CLOCK}">
    <div style="width: 20px; height: 20px; background: lime"></div>
  </shader-effect>
  <shader-effect id="broken" code="void mainImage(out vec4 color, vec2 pixel) { color = oops; }"></shader-effect>`;

before(async () => {
  write('package.json', '{ "private": true }');
  await run(folder, 'npm', 'install', '--offline', '--no-audit', await pack());
  assert.ok(!existsSync(peer), 'the peer is optional');
  installPeer();
  write('page.html', PAGE);
});

const command = (...args) => run(folder, 'npx', '--no', '--', 'shader-elements', ...args);
const renderFrom = (page, ...flags) => command('render', page, '--browser', requireProgram('chromium'), ...flags);
const render = (...flags) => renderFrom('page.html', ...flags);

async function expectFailure(running, message) {
  const { code, stderr } = await running.then(
    () => assert.fail('it succeeded'),
    (error) => error,
  );
  assert.equal(code, 1);
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /^\s+at /m);
}

function expectPixel({ width, channels, data }, x, y, expected) {
  const actual = [...data.subarray((y * width + x) * channels).subarray(0, 3)];
  assert.ok(
    actual.every((level, i) => Math.abs(level - expected[i]) <= 2),
    `got ${actual}, expected ${expected}`,
  );
}

test('a poster is the first tag, at any size and time', async () => {
  assert.match(await render('--out', 'made/poster.png', '--width', '200', '--time', '1s'), /^Wrote made.poster\.png/);
  const poster = decode(read('made/poster.png'));
  assert.deepEqual([poster.width, poster.height], [200, 100]);
  expectPixel(poster, 100, 50, [64, 0, 255]);
  await render('--out', 'poster.webp');
  assert.equal(read('poster.webp').toString('latin1', 8, 12), 'WEBP');
});

test('a card has its content, wherever it is in the page', async () => {
  await render('--select', '#card', '--out', 'card.png', '--scale', '2');
  const card = decode(read('card.png'));
  assert.deepEqual([card.width, card.height], [240, 120]);
  expectPixel(card, 20, 20, [0, 255, 0]);
  expectPixel(card, 200, 100, [128, 0, 255]);
});

test("a clip takes the export's options", async () => {
  await render(
    '--select',
    '#hero',
    '--out',
    'clip.gif',
    '--fps',
    '2',
    '--duration',
    '1.5',
    '--start',
    '1',
    '--height',
    '10',
  );
  const gif = new GifReader(read('clip.gif'));
  assert.deepEqual([gif.width, gif.height, gif.numFrames()], [20, 10, 3]);
  const data = new Uint8Array(4 * 20 * 10);
  gif.decodeAndBlitFrameRGBA(2, data);
  expectPixel({ width: 20, channels: 4, data }, 10, 5, [128, 0, 255]);
});

test('a failure names its cause, and leaves an older file whole', async () => {
  mkdirSync(join(folder, 'kept'));
  write('kept/old.png', 'older');
  const out = ['--out', 'kept/old.png'];
  await Promise.all([
    expectFailure(render(...out, '--select', '#broken'), /<shader-effect>[^]*oops/),
    expectFailure(render(...out, '--select', '#nothing'), /nothing in the page matches #nothing/),
  ]);
  await expectFailure(render(...out, '--browser', 'no/chrome'), /no browser at no\/chrome/);
  await expectFailure(render(...out, '--width', 'wide'), /--width is "wide"/);
  await expectFailure(render(...out, '--fps', '10'), /--fps is not for png/);
  await expectFailure(render('--out', 'kept/old.bmp'), /"bmp" is not a format/);
  rmSync(peer);
  await expectFailure(render(...out), /npm install --save-dev puppeteer-core/).finally(installPeer);
  assert.deepEqual([readdirSync(join(folder, 'kept')), `${read('kept/old.png')}`], [['old.png'], 'older']);
});

test('--help lists the flags', async () => assert.match(await command('--help'), /--out FILE[^]*--loop/));

test('the server gives only what is in its folder and not hidden, under its own address', async (t) => {
  const { serve } = await import(join(folder, 'node_modules/shader-elements/cli/serve.js'));
  const site = join(folder, 'site');
  mkdirSync(site);
  for (const name of ['site/a b.html', 'site/.env', 'outside.txt']) write(name, name);
  const server = await serve(site, join(site, 'a b.html'));
  t.after(server.close);
  const statusOf = (path, headers) =>
    new Promise((resolve) =>
      get(server.origin, { path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  assert.match(server.pageUrl, /^http:\/\/127\.0\.0\.1:\d+\/a%20b\.html$/);
  assert.equal(await statusOf('/a%20b.html'), 200);
  for (const path of ['/.env', '/../outside.txt', '/..%2foutside.txt', '/@shader-elements/../package.json', '/%'])
    assert.equal(await statusOf(path), 404, path);
  assert.equal(await statusOf('/a%20b.html', { host: 'example.com' }), 404);
});
