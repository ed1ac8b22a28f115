import { expect, fixtureSync } from '@open-wc/testing';
import 'shader-elements';
import { growth, sleep } from '../support/gl-census.js';
import { solidUrl } from '../support/images.js';
import { shader, shaderTag } from '../support/media.js';
import {
  expectColor,
  expectSame,
  logged,
  markup,
  mount,
  pixels,
  readImage,
  record,
  rendered,
} from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

const user = (attributes) => markup('uv-transform', { width: 8, height: 8, fit: 'fill', ...attributes });
const shows = (tag, color) => eventually(() => expectColor(pixels(tag).at(4, 4), color, 1));
const gradient = shader('vec4(uv, level, 1)', 'uniform float level;');

describe('#id as an input', () => {
  it('shows a tag the right way up as a subject, a map and a channel', async () => {
    const channel = shaderTag(shader('texture(iChannel0, uv)'), { channel0: '#source' });
    const map = markup('emissive-waves', { width: 8, 'glow-map': '#source' });
    const page = await mount(
      `<div>${shaderTag(gradient, { id: 'source' })}${user({ src: '#source' })}${channel}${map}</div>`,
    );
    const [source, ...users] = page.children;
    for (const each of users) expectSame(pixels(each, 'black'), pixels(source), each.localName);
  });

  it('draws a source once for itself and all its users, and follows its values', async () => {
    const users = ['0.1', '0.2', '0.3'].map((inset) => user({ src: '#source', inset })).join('');
    const page = await mount(`<div>${shaderTag(gradient, { id: 'source' })}${users}</div>`);
    await expectIdle();
    const { draws, uploads } = await growth(async () => {
      page.firstChild.setAttribute('level', 1);
      await eventually(() => expect(pixels(page.lastChild).at(4, 4)[2]).to.equal(255));
      await expectIdle();
    });
    // The source, its copy to its own canvas, and the three users.
    expect({ draws, uploads }).to.eql({ draws: 5, uploads: 0 });
  });

  it('draws a hidden source at the size of its user, moving, and at the time of an export', async () => {
    const source = shaderTag(shader('vec4(iResolution.x / 255., fract(iTime), 0, 1)'), { id: 'source', hidden: true });
    const tag = await mount(markup('uv-transform', { src: '#source', width: 40, height: 20 }, source));
    const [width, first] = pixels(tag).at(4, 4);
    expect(width).to.equal(40 * devicePixelRatio);
    await eventually(() => expect(pixels(tag).at(4, 4)[1]).not.to.equal(first));
    expect(readImage(await createImageBitmap(await tag.toBlob({ time: 3.2 }))).at(4, 4)[1]).to.equal(51);
    tag.firstChild.pause();
    await expectIdle();
  });

  it('finds an element that comes later, changes or is replaced', async () => {
    let page;
    const errors = await logged('error', async () => (page = await mount(`<div>${user({ src: '#late' })}</div>`)));
    expect(errors.join()).to.include('#late');
    const tag = page.firstChild;
    page.insertAdjacentHTML('beforeend', `<img id="late" hidden src="${solidUrl(255, 0, 0)}">`);
    await shows(tag, [255, 0, 0]);
    page.lastChild.src = solidUrl(0, 255, 0);
    await shows(tag, [0, 255, 0]);
    page.lastChild.outerHTML = shaderTag(shader('vec4(0, 0, 1, 1)'), { id: 'late' });
    await shows(tag, [0, 0, 255]);
  });

  it('takes a valid colour in a 1D map as a colour', async () => {
    const waves = (map) =>
      markup('emissive-waves', { width: 8, 'glow-map': solidUrl(255, 255, 255), 'tint-a-map': map });
    const red = (id) => shaderTag(shader('vec4(1, 0, 0, 1)'), { id });
    const page = await mount(`<div>${waves('#00f')}${waves('#reddish')}${red('00f')}${red('reddish')}</div>`);
    expect([...page.children].slice(0, 2).map((tag) => pixels(tag, 'black').at(4, 4))).to.eql([
      [0, 0, 255, 255],
      [255, 0, 0, 255],
    ]);
  });

  it('gives one error that names a cycle, and draws once it is broken', async () => {
    const page = fixtureSync(
      `<div>${user({ id: 'a', src: '#b' })}${user({ id: 'b', src: '#c' })}${user({ id: 'c', src: '#a' })}</div>`,
    );
    const events = [...page.children].map((tag) => record(tag, 'error'));
    await logged('error', () => rendered(page).then(() => sleep(100)));
    expect(events.flat()).to.have.length(1);
    expect(events.flat()[0].message).to.match(/cycle: (#[abc]) → #[abc] → #[abc] → \1$/);
    page.children[1].src = solidUrl(0, 255, 0);
    for (const tag of page.children) await shows(tag, [0, 255, 0]);
  });
});
