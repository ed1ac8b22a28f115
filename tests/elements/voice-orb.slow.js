import { expect } from '@open-wc/testing';
import { VoiceOrb } from 'shader-elements';
import { inTurn, player, seek, silence, speech, wav } from '../support/sound.js';
import { coverage, difference, expectSame, markup, mount, pixels, pixelsWith, toLinear } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

const STATES = VoiceOrb.params.state.choices;
const PATTERNS = VoiceOrb.params.pattern.choices;

const orb = (attributes, content) =>
  mount(markup('voice-orb', { width: 48, paused: true, 'current-time': 1.3, ...attributes }, content));

function strongestAtBorder({ width, height, at }) {
  const rows = Array.from({ length: width }, (_, x) => [at(x, 0)[3], at(x, height - 1)[3]]);
  const columns = Array.from({ length: height }, (_, y) => [at(0, y)[3], at(width - 1, y)[3]]);
  return Math.max(...rows.flat(), ...columns.flat());
}

function meanLuminance({ data }) {
  let sum = 0;
  for (let i = 0; i < data.length; i += 4)
    sum += 0.2126 * toLinear(data[i]) + 0.7152 * toLinear(data[i + 1]) + 0.0722 * toLinear(data[i + 2]);
  return sum / (data.length / 4);
}

describe('<voice-orb>', () => {
  for (const pattern of PATTERNS) {
    it(`as ${pattern} has four states that differ at 48 px`, async () => {
      const tag = await orb({ pattern });
      const pictures = [];
      for (const state of STATES) pictures.push(await pixelsWith(tag, { state }));
      for (const [n, picture] of pictures.entries())
        for (const other of pictures.slice(0, n))
          expect(difference(picture, other, 64).count, STATES[n]).to.be.above(60 * devicePixelRatio ** 2);
    });

    it(`as ${pattern} fades out before its frame ends, however loud`, async () => {
      const tag = await orb({ pattern, width: 96, level: 1, glow: 2 });
      for (const state of STATES)
        for (const currentTime of [0.4, 1.3, 2.9])
          expect(strongestAtBorder(await pixelsWith(tag, { state, currentTime })), state).to.be.at.most(4);
    });
  }

  it('glides from one state to the next', async () => {
    const tag = await orb({ pattern: 'bars', level: 1 });
    const [idle, speaking] = [coverage(pixels(tag)), coverage(await pixelsWith(tag, { state: 'speaking' }))];
    await pixelsWith(tag, { state: 'idle' });
    Object.assign(tag, { glide: '600s linear(0.5, 0.5)', state: 'speaking' });
    const margin = (speaking - idle) / 4;
    await eventually(() => expect(coverage(pixels(tag))).to.be.within(idle + margin, speaking - margin));
  });

  it('answers its audio as it does a level', async () => {
    const audio = await player(wav(inTurn(silence, speech), 2));
    const tag = await orb({ state: 'speaking', pattern: 'bars', audio: '#song' });
    const silent = pixels(await orb({ state: 'speaking', pattern: 'bars', level: 0 }));
    expectSame(pixels(tag), silent);
    await seek(audio, 1.15);
    expect(coverage(await pixelsWith(tag, {}))).to.be.above(1.3 * coverage(silent));
    expectSame(await pixelsWith(tag, { level: 0 }), silent);
    await expectIdle();
  });

  it('cannot flash: from silence to the loudest, no preset changes its luminance by a tenth', async () => {
    for (const preset of VoiceOrb.params.preset.choices) {
      const tag = await orb({ preset });
      for (const state of ['listening', 'speaking']) {
        const luminances = [];
        for (const level of [0, 1]) {
          await pixelsWith(tag, { state, level });
          luminances.push(['black', 'white'].map((page) => meanLuminance(pixels(tag, page))));
        }
        for (const page of [0, 1])
          expect(luminances[1][page], `${preset} ${state}`).to.be.closeTo(luminances[0][page], 0.1);
      }
    }
  });

  it('as edge follows the corners of a box that paints nothing, and moves nothing', async () => {
    const box = '<div style="width: 120px; height: 60px; margin: 50px; border-radius: 30px">Ask</div>';
    const plain = await mount(`<div style="display: flow-root">${box}</div>`);
    const page = await mount(
      `<div style="display: flow-root">${markup('voice-orb', { pattern: 'edge', paused: true }, box)}</div>`,
    );
    expect(page.offsetHeight).to.equal(plain.offsetHeight);
    const { at, width } = pixels(page.firstChild);
    const scale = devicePixelRatio;
    const margin = (width / scale - 120) / 2;
    const alphaAt = (x, y) => at((margin + x) * scale, (margin + y) * scale)[3];
    expect(alphaAt(60, 0), 'on the top side').to.be.above(80);
    expect(alphaAt(0, 0), 'in the cut corner').to.equal(0);
    expect(alphaAt(60, 30), 'in the middle').to.equal(0);
  });
});
