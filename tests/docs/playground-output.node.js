// What the playground gives is what it showed.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decode, encode } from 'fast-png';
import { inProject } from '../../docs/catalog/program.js';
import { useEditor } from './editor-page.js';
import { assertAlike, assertUnlike, lookOf } from './pictures.js';

const { editor, pasted, open, site } = useEditor('playground.html');

const sample = (name) => readFileSync(inProject(`docs/media/${name}`));
const oneLine = (html) => html.replace(/\s+/g, ' ');

test('dropped files of each kind give HTML with the same picture', async () => {
  const page = await editor('#v3?backdrop=light&width=120&height=120;snow-cover');
  await page.enter('[data-attribute=amount] [type=range]', '0.6');
  await page.click('[data-add-layer]');
  await page.click('.add-layer [data-tag=rim-light]');
  await page.enter('#control-color', 'orange');
  await page.enter('.timeline input', '2.5');
  for (const name of ['logo.svg', 'picture.png', 'model.glb']) {
    const before = await page.look();
    await page.drop(`my #1 ${name}`, sample(name));
    const [look, html] = [await page.look(), await page.copy()];
    assert.equal(
      oneLine(html),
      `<snow-cover amount="0.6" src="my%20%231%20${name}" width="120" height="120" paused current-time="2.5"> <rim-light color="orange"></rim-light> </snow-cover>`,
    );
    assertUnlike(before, look);
    assertAlike(look, await pasted(html));
  }
  assert.deepEqual(page.problems, []);
  await page.close();
});

test('each subject gives HTML with the same picture, and stays through a change of tag', async () => {
  const page = await editor('#v3?backdrop=light&paused=&current-time=1;rim-light');
  for (const subject of ['heading', 'card', 'button', 'text', 'logo']) {
    await page.click(`.chip[value=${subject}]`);
    assertAlike(await page.look(), await pasted(await page.copy()));
  }
  for (const tag of ['orbit-ring', 'pixel-art']) await page.click(`.tiles [data-tag=${tag}]`);
  assert.match(await page.html(), /^<pixel-art\s+src="http\S+logo\.svg"/);
  assert.deepEqual(page.problems, []);
  await page.close();
});

test("a wide design keeps its shape in the preview, in an export and on a phone's page", async () => {
  const page = await editor('#v3?backdrop=dark&width=1200&height=300&paused=&current-time=1;orbit-ring');
  const { width, height } = await (await page.$('.stage >>> orbit-ring')).boundingBox();
  assert.ok(width < 700 && Math.abs(width / height - 4) < 0.05, `the preview is ${width} by ${height}`);

  await page.click('[data-export]');
  await page.select('.export [name=format]', 'png');
  const still = decode(await page.download('orbit-ring.png', () => page.click('.export .primary')));
  assert.deepEqual([still.width, still.height], [1200, 300]);
  assert.deepEqual((await pasted(await page.copy(), { width: 360 }))[0].size, [360, 90]);

  const look = await page.look();
  await page.click('.chip[value=backdrop]');
  assertAlike(look, (await pasted(await page.copy())).slice(1));
  await page.click('.chip[value=page]');
  site.own.files['/whole.html'] = await page.copy();
  const whole = await open(`${site.own.url}whole.html`, (tab) => tab.setViewport({ width: 1280, height: 800 }));
  assertAlike(look, await lookOf(await whole.$('body')));
  await Promise.all([page.close(), whole.close()]);
});

test('every uniform gets a control, whose value reaches the HTML and the link', async () => {
  const code = `uniform bool IS_ON; uniform float width = 2., gaps[2]; uniform mat2 turn; // uniform int gone; </script>
    uniform vec3 tint = vec3(1, .5, 0); uniform sampler2D photo; uniform vec2 at; uniform float iTime;
    void mainImage(out vec4 color, in vec2 xy) { color = vec4(IS_ON ? tint * fract(xy.x / width / 9.) : vec3(0), 1); }`;
  const page = await editor(
    `#v3?backdrop=light&width=60&height=40;shader-effect?uniform-width=2&code=${encodeURIComponent(code)}`,
  );
  const labels = await page.$$eval('[data-attribute^=uniform-] > label', (all) => all.map((one) => one.textContent));
  assert.deepEqual(labels, ['IS_ON', 'width', 'gaps', 'turn', 'tint', 'photo', 'at']);
  assert.equal(await page.valueOf('[data-attribute=uniform-tint] [type=color]'), '#ff8000');
  const plain = await page.look();
  await page.click('#control-uniform-is-on');
  await page.enter('[data-attribute=uniform-width] [type=range]', '5');
  await page.enter('#control-uniform-tint', 'tomato');
  const [look, html, link] = [await page.look(), await page.copy(), await page.copy('link')];
  assertUnlike(plain, look);
  assert.deepEqual(page.problems, []);
  await page.close();
  assertAlike(look, await pasted(html));
  const again = await editor(new URL(link).hash);
  assertAlike(look, await again.look());
  await again.close();
});

test('values from a link stay text, in the page and in the HTML', async () => {
  const text = '"><img src=x onerror=ran=1>&amp;</script>';
  const values = new URLSearchParams({ text, width: '120', height: '120', onload: 'ran=1', style: 'position:fixed' });
  const page = await editor(`#v3?backdrop=light;rim-light?${values};script?src=x`);
  assert.equal(await page.messages(), 'Left out of this link: <script>, onload, style.');
  const html = await page.copy();
  const found = await page.evaluate((html) => {
    const parsed = [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('body *')];
    return [window.ran, document.querySelector('main img'), parsed.map((element) => element.getAttribute('text'))];
  }, html);
  assert.deepEqual(found, [null, null, [text]]);
  assertAlike(await page.look(), await pasted(html));
  await page.close();
});

test('a clip exports with a progress bar, a cancelled still is not saved, and a refused clipboard is reported', async () => {
  const page = await editor('#v3?width=64;pixel-particles?preset=fire');
  await page.click('[data-export]');
  await page.select('.export [name=format]', 'png');
  await page.$eval('.export', (dialog) =>
    ['.primary', '[type=button]'].forEach((one) => dialog.querySelector(one).click()),
  );

  await page.click('[data-export]');
  assert.ok(await page.$eval('.export [name=loop]', (input) => input.checked));
  await page.enter('[name=duration]', '0.4');
  await page.$eval('.export', (dialog) => {
    window.progress = new Set();
    const note = () => window.progress.add(dialog.querySelector('progress')?.value);
    new MutationObserver(note).observe(dialog, { subtree: true, attributes: true });
  });
  const gif = await page.download('pixel-particles.gif', () => page.click('.export .primary'));
  assert.ok(await page.evaluate(() => [...window.progress].some((value) => value > 0 && value < 1)));
  assert.deepEqual([gif.toString('latin1', 0, 6), gif.readUInt16LE(6)], ['GIF89a', 64]);
  assert.ok(!existsSync(join(site.own.folder, 'pixel-particles.png')));

  await page.browserContext().overridePermissions(site.url, []);
  await page.$eval('[data-copies=copy]', (button) => button.click());
  await page.shows('.messages', /refused the clipboard/);
  await page.close();
});

test('a motion that is picked runs in the preview, and reaches the HTML', async () => {
  const page = await editor('#v3?backdrop=light&width=60&height=60;orbit-ring?radius=0.2&planet-radius=0.2');
  const atRest = await page.look();
  await page.select('[aria-label="Motion of radius"]', 'hover');
  await page.enter('#control-radius-stop-1', '0.45');
  await page.enter('#control-radius-timing', 'slowly');
  await page.shows('.remark', /“slowly” was not used/);
  await page.enter('#control-radius-timing', '2s ease-out');
  assert.match(await page.html(), /radius="hover\(0\.2, 0\.45 \/ 2s ease-out\)"/);
  assertAlike(atRest, await pasted(await page.copy()));
  await page.hover('.stage >>> orbit-ring');
  assertUnlike(atRest, await page.look());
  assert.deepEqual(page.problems, []);
  await page.close();
});

test('the colours of a list can be changed, moved, added and removed', async () => {
  const page = await editor(
    '#v3?backdrop=light&width=60&height=60;pixel-particles?preset=fire&colors=red,+rgb(0+0+255),+lime',
  );
  await page.$$eval('details:not([open]) summary', (all) => all.forEach((summary) => summary.click()));
  await page.enter('[aria-label="colour 3 of colors"]', '#ffcc00');
  await page.press('Move colour 2 of colors forward');
  await page.press('Add a colour to colors');
  await page.press('Remove colour 2 of colors');
  assert.match(await page.html(), /colors="rgb\(0 0 255\), #ffcc00, rgb\(0 0 255\)"/);
  assertAlike(await page.look(), await pasted(await page.copy()));
  await page.close();
});

test('a pass has a tab, with its own errors, and reaches the HTML', async () => {
  const code = 'void mainImage(out vec4 color, in vec2 xy) { color = texture(iChannel0, xy / iResolution.xy); }';
  const page = await editor(
    `#v3?backdrop=light&width=48&height=48&paused=&current-time=0.2;shader-effect?channel0=none&code=${encodeURIComponent(code)}`,
  );
  const black = await page.look();
  await page.enter('#control-channel0', 'buffer-a');
  await page.click('[popovertarget=new-pass]');
  await page.click('#new-pass [value=buffer-a]');
  await page.shows('.cm-content', /last frame/);
  const [look, html] = [await page.look(), await page.copy()];
  assert.match(html, /data-pass="buffer-a"\s+data-channel0="buffer-a"/);
  assertUnlike(black, look);
  assertAlike(look, await pasted(html));

  await page.click('.cm-line:nth-child(3)');
  await page.keyboard.press('End');
  await page.keyboard.sendCharacter(' last = nothing;');
  await page.shows('[aria-label=Pass] [value=buffer-a]', /⚠/);
  await page.waitForSelector('.cm-line:nth-child(3) .cm-lintRange-error');
  await page.close();
});

test("the newer tags take words and boxes, a sound gets its player, and the content's details can be edited", async () => {
  const page = await editor('#v3?content=card&card.color=red%3Bposition:fixed;voice-orb?pattern=edge', {
    hidden: true,
  });
  assert.equal(await page.messages(), 'Left out of this link: card.color.');
  await page.enter('#detail-price', '<b>9');
  await page.enter('#detail-note', '');
  await page.enter('#detail-background', 'rgb(1 2 3)');
  assert.match(
    oneLine(await page.copy()),
    /^<voice-orb pattern="edge"> <article [^>]*background: rgb\(1 2 3\)".*&lt;b&gt;9<\/p> <\/article>/,
  );
  assert.match(await page.messages(), /needs the library's script.* a web server/);

  await page.visit('#v3;letter-motion');
  await page.click('.chip[value=text]');
  assert.match(await page.html(), /^<letter-motion\s+text="Hello"/);

  await page.visit('#v3;orbit-ring');
  await page.select('[aria-label="Motion of radius"]', 'bass');
  await page.shows('.stops', /Drop a sound file/);
  await page.drop('song.wav', '');
  assert.match(
    oneLine(await page.copy()),
    /<orbit-ring radius="bass\([^>]* audio="#sound".*<audio id="sound" src="song.wav"/,
  );
  assert.equal(await page.messages(), '');
  await page.close();
});

test('a glTF takes its files along, and the export tells its size, has a backdrop and lasts a whole turn', async () => {
  const corners = Float32Array.of(-1, -1, 0, 1, -1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);
  const gltf = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, extensions: { KHR_materials_unlit: {} } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'textures/green%20paint.png' }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-1, -1, 0], max: [1, 1, 0] },
      { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: corners.byteLength }],
    buffers: [{ uri: 'sign.bin', byteLength: corners.byteLength }],
  });
  const paint = encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(0, 255, 0) });
  const page = await editor(
    '#v3?backdrop=dark&width=64&height=48&bleed=0&auto-rotate=&paused=&current-time=0;uv-transform?strength=0',
  );
  await page.dropAll({ 'sign.gltf': gltf });
  await page.shows('.messages', /sign.gltf also needs sign.bin and green paint.png/);
  assert.doesNotMatch(await page.html(), /sign/);
  await page.dropAll({ 'green paint.png': paint, 'sign.bin': corners.buffer, 'sign.gltf': gltf });
  await page.shows('.output code', /src="sign.gltf"/);
  await page.settle();

  await page.click('[data-export]');
  await page.shows('.export figcaption', /^64 × 48 pixels, 450 frames, on the dark backdrop$/);
  await page.select('.export [name=format]', 'png');
  await page.shows('.export figcaption', /1 frame, transparent$/);
  await page.click('.export [name=transparent]');
  const { data } = decode(await page.download('uv-transform.png', () => page.click('.export .primary')));
  assert.deepEqual([...data.slice(0, 4)], [10, 10, 18, 255]);
  const [red, green] = data.slice(4 * (28 * 64 + 32));
  assert.ok(green > 128 && red < 64, `the middle is ${red}, ${green}`);
  assert.deepEqual(page.problems, []);
  await page.close();
});
