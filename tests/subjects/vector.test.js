// SVG, path and text subjects, under a layer that changes nothing; and the relief that layers can ask for.
import { expect, fixtureSync } from '@open-wc/testing';
import { defineEffect, layer } from 'shader-elements';
import { screenshot, serve, release } from '../support/commands.js';
import {
  coverage,
  expectColor,
  expectDifferent,
  expectSame,
  logged,
  markup,
  mount,
  pixels,
  pixelsWith,
  record,
} from '../support/tags.js';
import { until } from '../support/waiting.js';
import { svg } from '../bake/support.js';

const plain = (attributes, children) => mount(markup('uv-transform', attributes, children));
const widthOf = (tag) => tag.getBoundingClientRect().width;
const SQUARE = '<rect width="100" height="100" fill="currentColor"/>';

describe('an SVG subject', () => {
  it("follows the tag's colour", async () => {
    const tag = await plain({ src: await serve('square.svg', svg(SQUARE)), width: 20, style: 'color: teal' });
    expectColor(pixels(tag).at(10, 10), [0, 128, 128, 255]);
    tag.style.color = 'rgb(200 0 0)';
    await until(() => pixels(tag).at(10, 10)[0] === 200, 'the new colour');
  });

  it("takes an inline child with the page's styles and sprites, and follows its changes", async () => {
    const page = await mount(`<div><style>.brand { fill: var(--paint) } .gone { display: none }</style>
      <svg hidden style="display: none"><symbol id="half" viewBox="0 0 2 2"><rect width="1" height="2"/></symbol></svg>
      <uv-transform style="--paint: blue"><svg width="40" height="40" @click="x"><use class="brand" href="#half"/>
        <rect class="gone" width="40" height="40"/></svg></uv-transform></div>`);
    const tag = page.lastElementChild;
    expect(widthOf(tag)).equal(40);
    expect([pixels(tag).at(10, 20), pixels(tag).at(30, 20)]).eql([
      [0, 0, 255, 255],
      [0, 0, 0, 0],
    ]);
    tag.querySelector('.gone').removeAttribute('class');
    await until(() => pixels(tag).at(30, 20)[3] === 255, 'the new shape');
  });

  it('reports a malformed file once, with its URL', async () => {
    const src = await serve('broken.svg', svg('<g>'));
    const tag = fixtureSync(markup('emissive-waves', { src }));
    const errors = record(tag, 'error');
    await logged('error', () => tag.whenRendered());
    expect(errors).length(1);
    expect(errors[0].message).include(src).and.include('malformed SVG');
  });

  it('works as a map', async () => {
    const map = await serve('map.svg', svg('<rect width="50" height="100" fill="red"/>'));
    const picture = pixels(await mount(markup('emissive-waves', { 'glow-map': map, width: 20 })));
    expect([picture.at(5, 10), picture.at(15, 10)]).eql([
      [255, 0, 0, 255],
      [0, 0, 0, 0],
    ]);
  });
});

describe('a path subject', () => {
  it('is a line that fills the box, or a filled shape at stroke-width 0', async () => {
    const tag = await plain({ path: 'M100 100h20v10h-20z', width: 110, 'stroke-width': 2 });
    expect(tag.getBoundingClientRect().height).closeTo(60, 0.1);
    expect([pixels(tag).at(55, 9)[3], pixels(tag).at(55, 10)[3]]).eql([255, 0]);
    expect(coverage(await pixelsWith(tag, { strokeWidth: 0 }))).equal(1);
  });
});

describe('a text subject', () => {
  const headline = (text, css = '') => plain({ text, style: `display: inline-block; font: 40px sans-serif; ${css}` });

  it('is as large as the same text in the page, and follows its font', async () => {
    const tag = await headline('Hello', 'letter-spacing: 4px');
    const span = fixtureSync('<span style="font: 40px sans-serif; letter-spacing: 4px">Hello</span>');
    const width = widthOf(tag);
    expect(width).closeTo(widthOf(span), 1);
    tag.style.fontSize = '80px';
    await until(() => widthOf(tag) > 1.7 * width, 'the larger font');
  });

  it('breaks lines, aligns them and transforms case', async () => {
    const tag = await headline('HHHH\nH', 'line-height: 50px; text-align: right');
    const picture = pixels(tag);
    const inked = (from, to) => Array.from({ length: to - from }, (_, x) => picture.at(from + x, 75)[3]).some(Boolean);
    expect(tag.getBoundingClientRect().height).closeTo(100, 1);
    expect([inked(0, 60), inked(90, picture.width)]).eql([false, true]);
    expectSame(pixels(await headline('abc', 'text-transform: uppercase')), pixels(await headline('ABC')));
  });

  it('draws CJK, and follows the direction of its paragraph', async () => {
    expect(widthOf(await headline('東京')), 'two full-width characters').closeTo(80, 2);
    const greeting = async (direction) =>
      screenshot(await headline('שלום!', `display: block; direction: ${direction}; text-align: left`));
    expectDifferent(await greeting('rtl'), await greeting('ltr'));
  });

  it('waits for its web font', async () => {
    const file = '/node_modules/@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2';
    const face = new FontFace(
      'Late',
      `url(${await serve('late.woff2', await (await fetch(file)).blob(), { hold: true })})`,
    );
    document.fonts.add(face);
    const tag = fixtureSync(markup('uv-transform', { text: 'iiii', style: 'font: 50px Late, serif' }));
    const drawn = tag.whenRendered().then(() => face.status);
    await until(() => face.status === 'loading', 'the request');
    await release('late.woff2');
    expect(await drawn).equal('loaded');
    // Its letters are 0.6 em wide.
    expect(widthOf(tag)).closeTo(120, 2);
    document.fonts.delete(face);
  });
});

describe('relief', () => {
  const glsl = 'void material(Params p, inout Surface s) { s.base = toLinear(s.normal * .5 + .5); }';
  defineEffect('show-normals', layer({ params: {}, glsl, setup: () => ({ relief: true }) }));

  it("rounds a flat subject's silhouette", async () => {
    const picture = pixels(await mount('<show-normals path="M0 5H100" stroke-width="20" width="240"></show-normals>'));
    expectColor(picture.at(120, 7), [128, 207, 227], 6);
    expectColor(picture.at(120, 32), [128, 48, 227], 6);
  });

  it('follows a canvas as it is painted', async () => {
    const tag = await mount('<show-normals><canvas width="60" height="60"></canvas></show-normals>');
    const context = tag.firstChild.getContext('2d');
    for (const [top, facesUp] of [
      [26, true],
      [4, false],
    ]) {
      context.clearRect(0, 0, 60, 60);
      context.fillRect(0, top, 60, 30);
      const green = (await pixelsWith(tag, {})).at(30, 30)[1];
      expect(facesUp ? green - 128 : 128 - green).above(60);
    }
  });
});
