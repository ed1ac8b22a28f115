// The playground loses no work, hides no error, and works by keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { inProject } from '../../docs/catalog/program.js';
import { useEditor } from './editor-page.js';
import { assertAlike, assertUnlike } from './pictures.js';

const { editor, site } = useEditor('playground.html');

const sample = (name) => readFileSync(inProject(`docs/media/${name}`));
const layers = (page) => page.$$eval('.layers li > :first-child', (all) => all.map((one) => one.textContent));
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.dataset.tag);

test('random edits, with reloads in between, can all be undone and redone', async () => {
  const page = await editor('#v3?backdrop=light&width=40&height=40&paused=;rim-light');
  // Drawing each step would take minutes. The last is drawn.
  const undrawn = await page.evaluateOnNewDocument(() => {
    document.adoptedStyleSheets[0].insertRule('.stage { display: none !important }');
  });
  const state = () =>
    page.$eval(
      'main',
      (main) => main.querySelector('.stage').className + main.querySelector('.output code').textContent,
    );
  const useAny = (selector, n, value) =>
    page.$$eval(
      selector,
      (all, n, value) => {
        const element = all[n % all.length];
        if (!value) return element?.click();
        if (element?.options) element.selectedIndex = n % element.length;
        else if (element) element.value = value;
        for (const type of ['input', 'change']) element?.dispatchEvent(new Event(type, { bubbles: true }));
      },
      n,
      value,
    );
  const EDITS = [
    (n) => useAny('.tiles button', n),
    (n) => useAny('.add-layer button', n),
    (n) => useAny('.layers .icon-button', n),
    (n) => useAny('.inspector header .chip', n),
    (n) => useAny('[aria-label=Subject] :is([value=logo], [value=card], [value=text])', n),
    (n) => useAny('.inspector [type=range]', n, `${(n % 10) / 10}`),
    (n) => useAny('.inspector [type=color]', n, `#${100000 + n}`),
    (n) => useAny('.inspector select', n, 'any'),
    (n) => useAny('.inspector :is([role=switch], [aria-label^=Reset])', n),
    (n) => useAny('.stack textarea', n, `a;b?c=${n}&%\n#é`),
    (n) => useAny('[aria-label^="Switch between a light"]', n),
    (n) => page.drop(`file ${n}.svg`, sample('logo.svg')),
  ];
  const reload = async () => {
    const before = await state();
    await page.reload();
    await page.waitForSelector('.output code');
    assert.equal(await state(), before);
  };

  await reload();
  const seen = [await state()];
  const picks = fc.sample(fc.noBias(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(9999))), { seed: 7, numRuns: 70 });
  for (const [i, [edit, n]] of picks.entries()) {
    await useAny('.layers li > :first-child', n >> 3);
    await EDITS[edit](n);
    if ((await state()) !== seen.at(-1)) seen.push(await state());
    if (i % 18 === 9) await reload();
  }
  assert.ok(seen.length > 35, `${seen.length} steps`);

  /** The states on the way to one end of the history. A step that only a dormant value tells apart shows as none. */
  async function walk(label, keys) {
    const passed = [await state()];
    for (let i = 1; await page.$(`[aria-label=${label}][aria-disabled=false]`); i++) {
      await (i % 2 ? page.chord(...keys) : page.press(label));
      if ((await state()) !== passed.at(-1)) passed.push(await state());
      if (i % 25 === 0) await reload();
    }
    return passed;
  }
  assert.deepEqual(await walk('Undo', ['Control', 'z']), seen.toReversed());
  assert.deepEqual(await walk('Redo', ['Control', 'Shift', 'z']), seen);
  await page.removeScriptToEvaluateOnNewDocument(undrawn.identifier);
  await page.close();
});

test('a design and its file survive a reload, the skip link, Back and a new tab', async () => {
  const page = await editor('#v3?backdrop=light&width=80&height=80&paused=&current-time=1;rim-light?color=red');
  await page.drop('mine.svg', sample('logo.svg'));
  const look = await page.look();
  await page.$eval('.skip-link', (link) => link.click());
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'main');
  await page.reload();
  assertAlike(look, await page.look());

  await page.enter('#control-color', 'lime');
  const [html, link] = [await page.html(), new URL(await page.copy('link')).hash];
  await page.goto(`${site.url}guides/building.html`);
  await page.goBack();
  await page.settle();
  assert.equal(await page.html(), html);
  await page.close();

  const next = await editor('', { keeps: true });
  assert.deepEqual([await next.html(), await next.messages()], [html, '']);
  await next.close();

  const elsewhere = await editor(link);
  assert.match(await elsewhere.messages(), /^mine\.svg is missing/);
  await elsewhere.enter('#control-color', 'red');
  await elsewhere.drop('mine.svg', sample('logo.svg'));
  await elsewhere.shows('.messages', /missing/, false);
  assertAlike(look, await elsewhere.look());
  await elsewhere.close();
});

test('no click or drop takes more than it says', async () => {
  const page = await editor('#v3?width=40&height=40;shader-effect?preset=lava;pixel-art;rim-light;toon-shade');
  const html = await page.html();
  await page.click('.tiles [data-tag=shader-effect]');
  assert.equal(await page.html(), html);
  await page.click('[aria-label="Remove pixel-art"]', { count: 2 });
  assert.deepEqual(await layers(page), ['shader-effect', 'rim-light', 'toon-shade']);
  await page.drop('model.glb', sample('model.glb'));
  assert.match(await page.html(), /src="model\.glb"/);
  assert.match(await page.html(), /<shader-effect\s+preset="lava"[^]*<rim-light[^]*<toon-shade/);

  const before = await page.html();
  await page.evaluate(() => (location.hash = '#v3;orbit-ring'));
  await page.shows('.output code', /^<orbit-ring/);
  await page.press('Undo');
  assert.equal(await page.html(), before);
  await page.close();
});

test('a GLSL error is at its line, and stays until it is mended', async () => {
  const page = await editor('#v3?width=40&height=40;shader-effect?preset=contours');
  await page.shows('.cm-content', /vec2/);
  await page.click('.cm-line');
  await page.chord('Control', 'Home');
  await page.keyboard.sendCharacter('\n\nfloat wrong = nothing;\n');
  await page.shows('.messages', /line 3: .*nothing/);
  await page.waitForSelector('.cm-line:nth-child(3) .cm-lintRange-error');

  await page.keyboard.type('  ');
  await page.enter('#control-uniform-lines', '4');
  await page.settle();
  assert.match(await page.messages(), /line 3: .*nothing/);
  while ((await page.html()).includes('nothing')) await page.press('Undo');
  await page.shows('.messages', /line 3/, false);
  assert.equal(await page.$('.cm-lintRange-error'), null);
  await page.close();
});

test('a bad file or link gets a message, and that of a file stays as long as the file', async () => {
  const page = await editor('#v99;orbit-ring');
  assert.match(await page.messages(), /later release/);
  await page.visit('#v1;iframe');
  await page.shows('.messages', /does not start with a tag/);
  await page.visit(`#v1;orbit-ring?width=60${';orbit-ring'.repeat(40)}`);
  await page.shows('.messages', /limit of 16/);

  await page.visit('#v3?width=40;rim-light');
  await page.shows('.output code', /^<rim-light/);
  await page.drop('notes.png', 'no picture');
  await page.shows('.messages', /notes\.png.*not an image/);
  await page.enter('#control-intensity', '2');
  await page.settle();
  assert.match(await page.messages(), /notes\.png/);
  await page.click('.chip[value=logo]');
  await page.shows('.messages', /notes/, false);
  await page.close();
});

test('fields show the value in force', async () => {
  const page = await editor('#v3?width=60&height=60;snow-cover');
  await page.$$eval('details:not([open]) summary', (all) => all.forEach((summary) => summary.click()));
  await page.waitForFunction(() => +document.querySelector('#control-snowfall')?.value > 0, { polling: 50 });
  await page.enter('#control-amount', '7');
  assert.equal(await page.valueOf('#control-amount'), '1');
  await page.shows('.remark', /7 is not possible/);
  await page.enter('#control-amount', 'lots');
  assert.equal(await page.valueOf('#control-amount'), '1');
  await page.shows('.remark', /“lots” was not used: expected a number/);
  await page.close();
});

test('dragging turns a model, in one step', async () => {
  const page = await editor('#v3?width=120&height=120&shape=box;toon-shade');
  const [look, html] = [await page.look(), await page.html()];
  const { x, y } = await (await page.$('.stage >>> toon-shade')).boundingBox();
  await page.mouse.move(x + 40, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 65, y + 80, { steps: 3 });
  await page.mouse.up();
  assert.match(await page.html(), /yaw="[-\d.]+"\s+pitch="[-\d.]+"/);
  assert.doesNotMatch(await page.html(), /camera-controls/);
  assertUnlike(look, await page.look());
  await page.press('Undo');
  assert.equal(await page.html(), html);
  assertAlike(look, await page.look());
  await page.close();
});

test('layers are added, moved and removed by keyboard, and the focus stays near', async () => {
  const page = await editor('#v3?width=40&height=40;rim-light');
  await page.focus('[data-add-layer]');
  await page.keyboard.press('Enter');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  assert.deepEqual(await layers(page), ['rim-light']);
  await page.keyboard.type('toon');
  await page.keyboard.press('Enter');
  assert.deepEqual(await layers(page), ['rim-light', 'toon-shade']);

  await page.focus('[aria-label="Move toon-shade up"]');
  await page.keyboard.press('Enter');
  assert.deepEqual([await layers(page), await focused(page)], [['toon-shade', 'rim-light'], 'Move toon-shade up']);
  await page.focus('[aria-label="Remove rim-light"]');
  await page.keyboard.press('Enter');
  assert.deepEqual(await layers(page), ['toon-shade']);
  assert.ok(await page.evaluate(() => document.activeElement.matches('.layers *')));
  await page.close();
});

test('on a phone, Copy is on the screen and no focused control is covered', async () => {
  const page = await editor('#v3?width=40&height=40;rim-light', { viewport: { width: 360, height: 640 } });
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await page.click('.chip[value=inspector]');
  await page.focus('.inspector details:last-of-type summary');
  for (let i = 0; i < 20; i++) {
    await page.chord('Shift', 'Tab');
    const handle = await page.evaluateHandle(
      () => document.activeElement.closest('.icon-button') ?? document.activeElement,
    );
    assert.ok(await handle.evaluate(isOnTop));
  }
  assert.ok(await page.$eval('[data-copies=copy]', isOnTop));
  await page.close();
});

test("two tabs' designs both stay, also those of a duplicated tab, and Back says what it did", async () => {
  const first = await editor('#v3?text=Zero;rim-light', { hidden: true });
  const say = async (page, words) => {
    await page.bringToFront();
    await page.enter('.stack textarea', words);
    await page.waitForFunction((words) => location.hash.includes(words), { polling: 50 }, words);
  };
  await say(first, 'Draft');
  await first.reload();
  await say(first, 'One');
  // A page that another opens gets a copy of its session, as a duplicated tab does.
  const [copy] = await Promise.all([
    new Promise((resolve) => first.once('popup', resolve)),
    first.evaluate(() => void open(location.href)),
  ]);
  await copy.waitForSelector('.stack textarea');
  await copy.$eval('.stack textarea', (box) => {
    box.value = 'Two';
    box.dispatchEvent(new Event('input'));
  });
  await Promise.all([copy.goto('about:blank'), first.goto('about:blank')]);
  await Promise.all([copy.close(), first.close()]);

  const page = await editor('#v3;orbit-ring', { keeps: true, hidden: true });
  assert.deepEqual(await page.recent(), ['rim-light on “Two”', 'rim-light on “One”']);
  await page.click('#recent-work button:last-of-type');
  await say(page, 'Three');
  await page.visit('#v3;voice-orb');
  assert.equal(await page.messages(), '');
  await page.evaluate(() => history.back());
  await page.shows('.messages', /browser's history. Undo/);
  assert.match(await page.html(), /text="Three"/);
  assert.deepEqual(await page.recent(), ['rim-light on “Two”', 'rim-light on “One”']);
  await page.close();
});

test('controls can be searched, speed is at the top, and nothing overflows at 320 px', async () => {
  const viewport = { width: 320, height: 640 };
  const page = await editor('#v3?content=card;emissive-waves;snow-cover', { hidden: true, viewport });
  const controls = () => page.$$eval('.inspector .control', (all) => all.map(({ dataset }) => dataset.attribute));
  const overflowing = () =>
    page.$$eval('html, .toolbar, .panel', (all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.localName),
    );
  for (const panel of ['stack', 'output', 'inspector']) {
    await page.click(`.chip[value=${panel}]`);
    assert.deepEqual(await overflowing(), []);
  }
  assert.equal((await controls())[0], 'playback-rate');
  await page.enter('[aria-label="Search the controls"]', 'Tail colour');
  assert.equal((await controls())[0], 'tail-color');
  await page.enter('[aria-label="Search the controls"]', 'no such thing');
  assert.deepEqual(await controls(), []);

  await page.enter('[aria-label="Search the controls"]', '');
  await page.$eval('.layers li:last-child button', (button) => button.click());
  await page.enter('#control-playback-rate', '2');
  assert.match(await page.html(), /^<emissive-waves\s+playback-rate="2"/);
  await page.close();
});

test('a GLSL error is marked in its own layer alone, and nothing is exported meanwhile', async () => {
  const shader = (color) =>
    `shader-effect?code=${encodeURIComponent(`void mainImage(out vec4 c, in vec2 p) { c = ${color}; }`)}`;
  const page = await editor(`#v3?width=40&height=40;${shader('vec4(1)')};${shader('nothing')}`);
  await page.waitForSelector('.layers li:last-child .broken');
  await page.shows('.cm-content', /vec4\(1\)/);
  assert.equal(await page.$('.layers li:first-child .broken, .cm-lintRange-error'), null);
  await page.click('.layers .broken');
  await page.waitForSelector('.cm-lintRange-error');

  await page.click('[data-export]');
  await page.shows('.export [role=alert]', /Nothing can be exported.*nothing/);
  assert.ok(await page.$('.export .primary[aria-disabled=true]'));
  await page.close();
});
