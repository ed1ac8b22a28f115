import { expect } from '@open-wc/testing';
import 'shader-elements';
import { mouse, setColorScheme } from '../support/commands.js';
import { sleep } from '../support/gl-census.js';
import { solidUrl } from '../support/images.js';
import { expectColor, expectSame, frames, logged, markup, mount, pixels, record } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';
import { corner, shader, shaderTag } from '../support/media.js';

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];

/** A paused tag that one colour fills. */
const swatch = (color) => markup('orbit-ring', { width: 8, paused: true, 'planet-radius': 5, color });
const shows = (tag, color) => eventually(() => expectColor(corner(tag), color, 1));

/** Mounts `inner` in `<div class="page">` under these rules, and waits until nothing is watching any more. */
async function mountIn(rules, inner) {
  const page = await mount(`<div class="page"><style>${rules}</style><p>${inner}</p></div>`);
  await frames(6);
  return [page, page.querySelector('p').firstElementChild];
}

/** The different reds that a tag shows until it is blue. */
async function redsOnTheWay(tag) {
  const reds = new Set();
  await eventually(() => {
    reds.add(corner(tag)[0]);
    expectColor(corner(tag), BLUE, 1);
  });
  return [...reds].filter((red) => red > 1 && red < 254);
}

describe('live CSS values', () => {
  for (const [color, before, after] of [
    ['currentColor', 'color: red', 'color: blue'],
    ['var(--brand)', '--brand: red', '--brand: blue'],
    ['var(--brand, red)', '', '--brand: blue'],
    ['var(--brand)', '--brand: currentColor; color: red', 'color: blue'],
    ['rgb(var(--rgb))', '--rgb: 255 0 0', '--rgb: 0 0 255'],
    ['oklch(var(--lch))', '--lch: 0.62796 0.25768 29.234', '--lch: 0.45201 0.31321 264.052'],
    ['color-mix(in srgb, currentColor, var(--b))', 'color: red; --b: red', 'color: blue; --b: blue'],
    ['light-dark(red, blue)', 'color-scheme: light', 'color-scheme: dark'],
  ]) {
    it(`repaints ${color} when an ancestor's class gives it ${after}`, async () => {
      const [page, tag] = await mountIn(`.page { ${before} } .page.on { ${after} }`, swatch(color));
      expectColor(corner(tag), RED, 1);
      page.classList.add('on');
      await shows(tag, BLUE);
      page.classList.remove('on');
      await shows(tag, RED);
    });
  }

  it('follows numbers, calc(), vectors and keywords', async () => {
    const code = shader('vec4(a, b, .2)', 'uniform float a; uniform vec2 b;');
    const attributes = { a: 'calc(var(--a) * 2)', b: 'var(--b)', alpha: 'var(--alpha)' };
    const [page, tag] = await mountIn('.page { --a: .1; --b: 0 1; --alpha: opaque }', shaderTag(code, attributes));
    expect(corner(tag)).to.eql([51, 0, 255, 255]);
    for (const [name, value, color] of [
      ['--a', '.5', [255, 0, 255, 255]],
      ['--b', '1, 0', [255, 255, 0, 255]],
      ['--alpha', 'straight', [255, 255, 0, 51]],
    ]) {
      await frames(6);
      page.style.setProperty(name, value);
      await shows(tag, color);
    }
  });

  it('uses the default for an undefined variable, with one warning, until it is defined', async () => {
    let page, tag;
    const warnings = await logged('warn', async () => {
      [page, tag] = await mountIn('.page { color: red }', swatch('var(--late)'));
    });
    expect(warnings).to.have.length(1);
    expectColor(corner(tag), RED);
    page.style.setProperty('--late', 'blue');
    await shows(tag, BLUE);
  });

  it('follows :hover and the system theme', async () => {
    const rules =
      '.page { color: red } orbit-ring:hover { color: blue } @media (prefers-color-scheme: dark) { .page { color: lime } }';
    const [, tag] = await mountIn(rules, swatch('currentColor'));
    const { x, y } = tag.getBoundingClientRect();
    await mouse.move(x + 4, y + 4);
    await shows(tag, BLUE);
    await mouse.move(700, 500);
    await shows(tag, RED);
    await setColorScheme('dark');
    await shows(tag, [0, 255, 0]).finally(() => setColorScheme('light'));
  });

  CSS.registerProperty({ name: '--typed', syntax: '<color>', inherits: true, initialValue: 'red' });
  for (const [property, color] of [
    ['color', 'currentColor'],
    ['--typed', 'var(--typed)'],
  ]) {
    const [from, to] = [`${property}: red`, `${property}: blue`];
    for (const [kind, rules] of Object.entries({
      transition: `.on { ${to} !important; transition: ${property} 2s linear }`,
      animation: `.on { animation: turn 2s .3s linear forwards } @keyframes turn { to { ${to} } }`,
    })) {
      it(`follows an ancestor's ${kind} of ${property} on its way, and then rests`, async () => {
        const [page, tag] = await mountIn(`.page { ${from} } ${rules}`, swatch(color));
        page.classList.add('on');
        expect((await redsOnTheWay(tag)).length).to.be.above(1);
        await expectIdle();
      });
    }
  }

  it('follows an animation made by script', async () => {
    const [page, tag] = await mountIn('.page { color: red }', swatch('currentColor'));
    page.animate({ color: 'blue' }, { duration: 300, fill: 'forwards' });
    await shows(tag, BLUE);
  });

  it('follows an animation that was running before the tag came', async () => {
    const rules =
      '.page { color: red; animation: turn 3s linear forwards } @keyframes turn { 30% { color: red } to { color: blue } }';
    const [page] = await mountIn(rules, '');
    page.insertAdjacentHTML('beforeend', swatch('currentColor'));
    await page.lastChild.whenRendered();
    await shows(page.lastChild, BLUE);
  });

  it('follows the values of a layer, on the layer itself', async () => {
    const stack = (color) =>
      `<uv-transform width="24" paused shape="sphere" base-map="${solidUrl(0, 0, 0)}"><rim-light color="${color}"></rim-light></uv-transform>`;
    const [, tag] = await mountIn(
      'rim-light { color: red } .on { color: blue }',
      stack('currentColor') + stack('blue'),
    );
    tag.firstChild.classList.add('on');
    await eventually(() => expectSame(pixels(tag), pixels(tag.nextSibling)));
  });

  it('catches up with a change made while it was hidden', async () => {
    const [page, tag] = await mountIn('.page { color: red }', swatch('currentColor'));
    page.hidden = true;
    await frames(6);
    page.style.color = 'blue';
    await frames(6);
    page.hidden = false;
    await shows(tag, BLUE);
  });

  it('repaints 500 tags, lets no event out, and then rests', async () => {
    const [page] = await mountIn('.page { color: red }', swatch('currentColor').repeat(500));
    const events = record(page, 'transitionrun');
    page.style.color = 'blue';
    for (const tag of page.querySelectorAll('orbit-ring')) await shows(tag, BLUE);
    expect(events).to.eql([]);
    await expectIdle();
  });

  it('costs a tag with fixed values nothing, even under an animation', async () => {
    const rules = '.page { animation: turn 1s infinite } @keyframes turn { to { color: blue } }';
    const [, tag] = await mountIn(rules, swatch('oklch(0.62796 0.25768 29.234)'));
    expectColor(corner(tag), RED, 1);
    expect(tag.shadowRoot.querySelector('i')).to.equal(null);
    await sleep(50);
    await expectIdle();
  });
});
