// Every tag still looks like its sheet in ./sheets. `npm run references` renews them.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { check, openCamera, readReference } from './camera.js';
import { differences } from './compare.js';

const camera = await openCamera();
after(camera.close);

describe('the reference pictures', () => {
  for (const tag of camera.tags) {
    it(`<${tag}> looks as it did`, async () => {
      const report = check(tag, await camera.shoot(tag));
      assert.ok(!report, report);
    });
  }

  it('are one for each tag', () => {
    const files = readdirSync(new URL('sheets', import.meta.url));
    assert.deepEqual(files.sort(), camera.tags.map((tag) => `${tag}.png`).sort());
  });
});

describe('the tolerance', () => {
  async function failingCells(tag, changes) {
    const lines = differences(await camera.shoot(tag, changes), readReference(tag));
    return lines.map((line) => line.split(':')[0]);
  }

  function expectAmong(failing, names) {
    for (const name of names) assert.ok(failing.includes(name), `"${name}" passed; only ${failing} failed`);
  }

  it('fails a colour that is a little off', async () => {
    expectAmong(await failingCells('rim-light', { color: '#45e0e0' }), ['bare', 'heading', 'card', 'logo', 'photo']);
  });

  it('fails a missing glow', async () => {
    expectAmong(await failingCells('heat-glow', { 'outer-glow': 0 }), ['bare', 'heading', 'card', 'logo']);
  });

  it('passes rounding of two levels in every pixel', () => {
    const sheet = readReference('mesh-gradient');
    const data = Uint8ClampedArray.from(sheet.data, (value, index) => (index % 4 === 3 ? value : value + 2));
    assert.deepEqual(differences({ ...sheet, data }, sheet), []);
  });
});
