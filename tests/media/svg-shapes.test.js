import { expect } from '@open-wc/testing';
import { atOnce } from '../../src/core/slices.js';
import { flatten } from '../../src/media/svg/flatten.js';
import { pathVector, svgVector } from '../../src/media/svg/svg.js';
import { failureOf, largestDifference, svg, traceOf } from '../bake/support.js';

const LINE = '<path d="M10 20H90V60" fill="none" stroke="red" stroke-width="10"/>';
const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (text) => new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer);

describe('an SVG as people save it', () => {
  const clean = svg(LINE);
  const PAINT = 'fill="none" stroke="red" stroke-width="10"';
  const files = {
    'a byte-order mark and CRLF': utf8(`\ufeff<?xml version="1.0"?>\r\n<!-- logo -->\r\n${clean}\r\n`),
    'a blank line above the prolog': `\n<?xml version="1.0"?>${clean}`,
    'UTF-16': utf16(`<?xml version="1.0" encoding="UTF-16"?>${clean}`),
    'big-endian UTF-16': utf16(clean).map((_, i, bytes) => bytes[i ^ 1]),
    'no namespace': `<svg viewBox="0,0,100,100">${LINE}</svg>`,
    'a prefix on every element': `<s:svg xmlns:s="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><s:path d="M10 20H90V60" ${PAINT}/></s:svg>`,
    'a size in mm': svg(LINE, 'width="26mm" height="26mm" viewBox="0 0 100 100"'),
    'a size in percent': svg(LINE, 'width="100%" height="100%" viewBox="0 0 100 100"'),
    'a size alone': svg(LINE, 'width="100" height="100px"'),
    'a view box narrower than its size': svg(
      `<g transform="translate(-5)">${LINE}</g>`,
      'width="100" height="100" viewBox="0 0 90 100"',
    ),
    "Illustrator's doctype, switch and classes": `<?xml version="1.0" encoding="iso-8859-1"?>
      <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
        <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
        <!ENTITY ns_svg "http://www.w3.org/2000/svg">
      ]>
      <svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 100 100" style="enable-background:new 0 0 100 100;" xml:space="preserve">
      <style type="text/css"><![CDATA[ g > #a{stroke-width:10} .st0,.st1{fill:none;stroke:red;stroke-width:1} .off{display:none} ]]></style>
      <switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:aipgfRef/></foreignObject>
      <g i:extraneous="self"><polyline id="a" class="st0" points="10,20 90,20 90,60 "/><rect class="off" width="99" height="99"/></g></switch></svg>`,
    "Inkscape's layers and styles": svg(
      `<n:namedview/><g n:label="Layer 1" transform="translate(-5,10) scale(2)"><path transform="rotate(90 0 0)"
        style="fill:none;stroke:#ff0000;stroke-width:5" d="m 5,-7.5 v -40 h 20"/></g>`,
      'xmlns:n="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 100 100"',
    ),
    "Figma's clip and mask": svg(
      `<g clip-path="url(#c)"><mask id="m" style="mask-type:luminance" maskUnits="userSpaceOnUse" x="0" y="0" width="100" height="100">
        <path d="M100 0H0V100H100Z" fill="white"/></mask><g mask="url(#m)"><path d="M10 20H90V60" stroke="red" stroke-width="10"/></g></g>
        <defs><clipPath id="c"><rect width="100" height="100" fill="white"/></clipPath></defs>`,
      'width="100" height="100" viewBox="0 0 100 100" fill="none"',
    ),
    'a symbol shown by <use>': svg(
      `<symbol id="s" viewBox="0 0 50 50"><path d="M0 10H40V30"/></symbol>
       <use xlink:href="#s" x="10" width="100" height="100" fill="none" stroke="red" stroke-width="5"/>`,
    ),
    'an animation that draws it': svg(
      `<style>* { stroke-linecap: butt } path { opacity: 0; animation: in 1s forwards } @keyframes in { to { opacity: 1 } }</style>${LINE}`,
    ),
    'a CSS transform': svg(`<path d="M10 20H90V60" transform="scale(3)" style="transform:translate(0px)" ${PAINT}/>`),
  };
  for (const [name, file] of Object.entries(files)) {
    it(`gives the same map with ${name}`, async () => {
      const [expected, actual] = [await traceOf(clean), await traceOf(file)];
      expect(largestDifference(actual.data, expected.data)).below(0.01);
    });
  }

  it('routes a part where CSS has turned it about its own box', async () => {
    const turn = 'transform:rotate(180deg);transform-box:fill-box;transform-origin:center';
    const map = await traceOf(svg(`<path d="M10 20H90V60" ${PAINT} style="${turn}"/>`));
    const [start, corner, end] = [map.at(10, 25), map.at(12, 58), map.at(85, 60)].map(([position]) => position);
    expect((corner - start) * (end - corner)).above(0.05);
  });

  it('has the natural size of an image', async () => {
    const sizeOf = async (attributes) => {
      const { width, height } = await svgVector(svg(LINE, attributes));
      return [width, height].map(Math.round);
    };
    expect(await sizeOf('width="25.4mm" height="36pt"')).eql([96, 48]);
    expect(await sizeOf('height="30" viewBox="0 0 20 10"')).eql([60, 30]);
    expect(await sizeOf('')).eql([90, 50]);
  });

  it('keeps the letters of a legacy encoding', async () => {
    const file = (encoding) =>
      `<?xml version="1.0" encoding="${encoding}"?>${svg('<text y="80" font-size="90">é</text>')}`;
    const latin = Uint8Array.from(file('ISO-8859-1'), (letter) => letter.charCodeAt(0));
    expect(largestDifference((await traceOf(latin)).data, (await traceOf(utf8(file('UTF-8')))).data)).equal(0);
  });
});

describe('path data that is read in pieces', () => {
  it('gives the lines that its subpaths give one by one', () => {
    const linesOf = (data) => atOnce(flatten(data, new DOMMatrix(), 0.01));
    const body = 'l1 2h3c1 1 2 0 3 1s1 2 3 0q1 1 2 0t2 0a2 2 0 0 1 2 2zv-3 h4';
    const count = 1500;
    const expected = Array.from({ length: count }, (_, i) => linesOf(`M${5 * i + 1} ${-2 * i + 1}${body}`)).flat();
    const actual = linesOf(`m1 1${body}`.repeat(count));
    expect(actual.map(({ closed }) => closed)).eql(expected.map(({ closed }) => closed));
    expect(largestDifference(...[actual, expected].map((lines) => lines.flatMap(({ points }) => points)))).below(1e-6);
  });
});

describe('an SVG that cannot be shown', () => {
  it('says that it is malformed, and where', async () => {
    expect(await failureOf(svgVector('<svg>\n<g></svg>'))).match(/^malformed SVG: .*line 2/);
    expect(await failureOf(svgVector('<feed/>'))).match(/^malformed SVG: its root is <feed>/);
    expect(await failureOf(traceOf(svg('<undeclared:g/>')))).match(/^malformed SVG/);
    expect(await failureOf(svgVector(svg('<g>'.repeat(50_000) + '</g>'.repeat(50_000))))).match(/^malformed SVG/);
    expect(await failureOf(pathVector('M0 0 Lx'))).match(/^malformed path data/);
  });

  it('does not expand external or nested entities', async () => {
    const doctype = (entities) => `<!DOCTYPE svg [${entities}]>${svg('<text>&a;</text>'.repeat(200))}`;
    expect(await failureOf(svgVector(doctype('<!ENTITY a SYSTEM "/served/secret">')))).match(/^malformed SVG/);
    expect(await failureOf(svgVector(doctype(`<!ENTITY a "${'x'.repeat(100_000)}">`)))).match(/16 million/);
  });

  it('takes 20,000 shapes and refuses one more', async () => {
    const dots = (count) => svg('<circle r="1"/>'.repeat(count));
    expect((await svgVector(dots(20_000))).shapes()).length(20_000);
    expect(await failureOf(svgVector(dots(20_001)))).match(/limit of 20,000 shapes/);
  });

  it('counts what <use> repeats without expanding it', async () => {
    const tower = (seed, levels) => {
      const level = (_, i) => `<g id="g${i + 1}">${`<use href="#g${i}"/>`.repeat(10)}</g>`;
      return svg(
        `<defs><g id="g0">${seed}</g>${Array.from({ length: levels }, level).join('')}</defs><use href="#g${levels}"/>`,
      );
    };
    expect((await svgVector(tower('<circle r="1"/>', 3))).shapes()).length(1000);
    expect(await failureOf(svgVector(tower('<circle r="1"/>', 30)))).match(/limit of 20,000 shapes/);
    expect(await failureOf(svgVector(tower('', 30)))).match(/limit of 20,000 shapes/);
    expect((await svgVector(svg(`<g id="a">${LINE}<use href="#a"/></g>`))).shapes()).length(1);
  });
});
