import { expect } from '@open-wc/testing';
import 'shader-elements';
import { logged, mount, rendered } from '../support/tags.js';

const SHADER = 'uniform float glowSize, seeds; void mainImage(out vec4 c, vec2 p) { c = vec4(glowSize + seeds); }';

const warningsOf = (tag, attributes, after = '') =>
  logged('warn', async () => {
    const page = await mount(`<div><${tag} paused ${attributes} style="width: 8px"></${tag}>${after}</div>`);
    page.append(page.firstChild);
    await rendered(page);
  });

describe('a mistyped name', () => {
  for (const [tag, attributes, meant] of [
    ['orbit-ring', 'colour="red"', 'color'],
    ['orbit-ring', 'planet_raduis="0.1"', 'planet-radius'],
    ['orbit-ring', 'preset="Spiner"', 'spinner'],
    ['orbit-ring', 'quality="fxied"', 'fixed'],
    ['orbit-ring', 'thickness="hovre(0.1, 0.2)"', 'hover'],
    ['effect-clock', 'duraton="2"', 'duration'],
    ['shader-effect', `glow-sise="1" code="${SHADER}"`, 'glow-size'],
    ['shader-effect', 'presett="lava"', 'preset'],
  ]) {
    it(`gets one warning that names ${meant}, on <${tag}>`, async () => {
      const warnings = await warningsOf(tag, attributes);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`<${tag}>`).and.include(`Did you mean "${meant}"?`);
    });
  }

  it('gets one warning however many elements the tag is applied to', async () => {
    const warnings = await warningsOf('color-grade', 'apply-to=".word" grian="1"', '<b class="word">A</b>'.repeat(2));
    expect(warnings).to.eql(['<color-grade>: it has no attribute "grian". Did you mean "grain"?']);
  });

  it('gets no guess when it is like no keyword', async () => {
    const [warning] = await warningsOf('orbit-ring', 'preset="xylophone"');
    expect(warning).to.include('expected one of').and.not.include('Did you mean');
  });

  it('is not seen in the attributes of HTML, of frameworks, of the page or of uniforms', async () => {
    const others =
      'title="a" role="img" data-tilt onclick="" v-if="a" :tilt="a" @roll="a" x-roll _ngcontent-a1 featured';
    expect(await warningsOf('orbit-ring', `${others} planetRadius="0.1"`)).to.eql([]);
    expect(await warningsOf('shader-effect', `seeds="1" glowSize="1" code="${SHADER}"`)).to.eql([]);
  });
});
