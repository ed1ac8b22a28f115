import { expect, fixtureSync } from '@open-wc/testing';
import { configure } from 'shader-elements';
import { requests, serve } from '../support/commands.js';
import { cacheDrained, sleep } from '../support/gl-census.js';
import { pngBytes } from '../support/images.js';
import { expectColor, frames, markup, mount, pixels, record } from '../support/tags.js';
import { eventually, until } from '../support/waiting.js';

const file = (name, side = 1) =>
  serve(
    name,
    pngBytes(side, side, () => [0, 200, 0]),
    { headers: { 'cache-control': 'no-store' } },
  );
const far = (attributes) => markup('uv-transform', { width: 20, style: 'position:absolute;top:9000px', ...attributes });
const asked = async (name) => (await requests(name)).length;

describe('tags far from the screen', () => {
  afterEach(() => scrollTo(0, 0));

  it('fetch nothing under loading="lazy" until they are near', async () => {
    const page = fixtureSync(
      `<div>${far({ src: await file('lazy.png'), loading: 'lazy' })}${far({ src: await file('eager.png') })}</div>`,
    );
    const [lazy, eager] = [...page.children].map((tag) => record(tag, 'load'));
    await until(() => eager.length);
    await sleep(200);
    expect([lazy.length, await asked('lazy.png')]).to.eql([0, 0]);
    page.firstChild.style.top = '1000px';
    await until(() => lazy.length);
  });

  it('are prepared within the memory budget, and all the same when asked or seen', async () => {
    await cacheDrained();
    configure({ memoryBudget: 1e5 });
    try {
      const names = Array.from({ length: 12 }, (_, n) => `large-${n}.png`);
      const page = fixtureSync(
        `<div>${(await Promise.all(names.map(async (name) => far({ src: await file(name, 200), width: 200 })))).join('')}</div>`,
      );
      await until(() => asked(names[0]));
      await sleep(800);
      expect(await asked(names[11])).to.equal(0);
      await page.lastChild.whenRendered();
      expectColor(pixels(page.lastChild).at(5, 5), [0, 200, 0]);
      page.lastChild.scrollIntoView();
      for (const tag of page.children) await eventually(() => expectColor(pixels(tag).at(5, 5), [0, 200, 0]));
    } finally {
      configure({ memoryBudget: 16 * 2 ** 20 });
    }
  });
});

it('shows a recent file in the next frames, with no new request', async () => {
  const icon = (color) =>
    serve(
      `${color}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0Z" fill="${color}"/></svg>`,
    );
  const [red, blue] = [await icon('red'), await icon('blue')];
  const tag = await mount(markup('rim-light', { src: red, width: 20, intensity: 0 }));
  await Object.assign(tag, { src: blue }).whenRendered();
  await cacheDrained();
  tag.src = red;
  await frames(3);
  expectColor(pixels(tag).at(10, 10), [255, 0, 0]);
  expect(await asked('red.svg')).to.equal(1);
});

it('keeps the resolution of the neighbours of a huge tag', async () => {
  const page = await mount(
    '<div><orbit-ring width="40" quality="fixed"></orbit-ring><orbit-ring width="500" quality="fixed"></orbit-ring></div>',
  );
  configure({ pixelBudget: 2 * (100 * devicePixelRatio) ** 2 });
  try {
    await eventually(() => expect(pixels(page.lastChild).width).to.be.below(150 * devicePixelRatio));
    expect(pixels(page.firstChild).width).to.equal(40 * devicePixelRatio);
  } finally {
    configure({ pixelBudget: 4096 * 4096 });
  }
});

it('compiles the first tag of a page next, though the others have waited longer', async () => {
  const tagOf = (n) =>
    markup('shader-effect', { width: 10, code: `void mainImage(out vec4 c, vec2 p) { c = vec4(.${n}); }` });
  const page = fixtureSync(`<div>${Array.from({ length: 40 }, (_, n) => tagOf(1000 + n)).join('')}</div>`);
  page.firstChild.style.visibility = 'hidden';
  const { prototype } = WebGL2RenderingContext;
  const { shaderSource } = prototype;
  const compiled = [];
  prototype.shaderSource = function (shader, source) {
    compiled.push(...(source.match(/(?<=vec4\(\.)10\d\d/) ?? []));
    shaderSource.call(this, shader, source);
  };
  try {
    while (compiled.length < 2) await frames(1);
    page.firstChild.style.visibility = '';
    await until(() => compiled.length === 40);
  } finally {
    prototype.shaderSource = shaderSource;
  }
  expect(compiled.indexOf('1000')).to.be.within(2, 30);
});
