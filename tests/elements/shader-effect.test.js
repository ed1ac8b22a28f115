import { expect, fixtureSync } from '@open-wc/testing';
import { kebabCase } from 'shader-elements';
import { eventually, expectIdle } from '../support/waiting.js';
import { corner, mountShader, shader, shaderTag } from '../support/media.js';
import { serve } from '../support/commands.js';
import { cacheDrained, glObjects, growth } from '../support/gl-census.js';
import { expectColor, logged, mount, pixels, pixelsWith, record, rendered } from '../support/tags.js';

const [RED, GREEN, BLUE] = ['1, 0, 0', '0, 1, 0', '0, 0, 1'].map((rgb) => shader(`vec4(${rgb}, 1)`));
const script = (code) => `<script type="x-shader/x-fragment">${code}</script>`;

describe('<shader-effect> sources', () => {
  it('takes code before a URL, a URL before a child, and a child before a preset', async () => {
    const tag = await mount(`<shader-effect width="8" preset="pool">${script(RED)}</shader-effect>`);
    expect(corner(tag)).to.eql([255, 0, 0, 255]);
    expect((await pixelsWith(tag, { shader: await serve('green.glsl', GREEN) })).at(0, 0)).to.eql([0, 255, 0, 255]);
    expect((await pixelsWith(tag, { code: BLUE })).at(0, 0)).to.eql([0, 0, 255, 255]);
  });

  it('follows edits of its script child', async () => {
    const tag = await mount(`<shader-effect width="8">${script(RED)}</shader-effect>`);
    tag.firstChild.firstChild.data = GREEN;
    await eventually(() => expect(corner(tag)).to.eql([0, 255, 0, 255]));
    tag.firstChild.textContent = BLUE;
    await eventually(() => expect(corner(tag)).to.eql([0, 0, 255, 255]));
  });

  it('reads files as editors save them', async () => {
    const text = `\ufeff#version 300 es\r\nprecision mediump float; // größer ☀\r\n${GREEN.replaceAll(' ', '\u00a0')}\r\n// end`;
    const wide = Uint16Array.from(text, (character) => character.charCodeAt(0));
    for (const [name, body] of Object.entries({ 'narrow.glsl': text, 'wide.glsl': wide }))
      expect(corner(await mountShader('', { shader: await serve(name, body) })), name).to.eql([0, 255, 0, 255]);
  });

  it('names the line of a compile error, and keeps the last good picture', async () => {
    const tag = await mountShader(RED);
    const errors = record(tag, 'error');
    const broken = `/* two\nlines */ uniform float a =\n  1.;\n#define B 2\nfloat wrong() { return missing; }${GREEN}`;
    expect(await logged('error', () => pixelsWith(tag, { code: broken }))).to.have.length(1);
    expect(errors).to.have.length(1);
    expect(errors[0].message).to.match(/line 5: .*missing[^]*float wrong\(\)/);
    expect((await pixelsWith(tag, { width: 8 })).at(0, 0)).to.eql([255, 0, 0, 255]);
    expect((await pixelsWith(tag, { code: GREEN })).at(0, 0)).to.eql([0, 255, 0, 255]);
  });

  it('says what is wrong with a source that cannot run', async () => {
    const page = await serve('page.glsl', '<!doctype html><title>Not found</title>');
    for (const [markup, cause] of [
      [shaderTag('void main() {} // mainImage'), 'must define void mainImage'],
      [shaderTag('\nvoid mainImage(out vec4 c, vec2 p) {\n  c = vec4(1);\n'), 'line 3'],
      [`<shader-effect>${script('\nint a;\nwrong b;' + RED)}</shader-effect>`, 'line 2'],
      [shaderTag(`float a;\n<pre><code>${RED}`), 'blank line'],
      [shaderTag(`// red ${RED.trim()}`), 'line breaks'],
      [shaderTag('', { shader: page }), 'web page'],
      [shaderTag(shader('texture(iChannel0, uv)'), { channel0: '#nothing' }), '#nothing'],
    ]) {
      const lines = await logged('error', () => mount(markup));
      expect(lines, cause).to.have.length(1);
      expect(lines[0]).to.include(cause);
    }
  });

  it('says so when a source seems lost, and not for a plain demo', async () => {
    for (const [attributes, children, sign] of [
      ['rings="14"', '', '"rings"'],
      ['', script(''), 'script is empty'],
      ['', `<template>${RED}</template>`, '<template>'],
      ['', `<p>${RED}</p>`, 'GLSL as its text'],
      ['color="red" class="a" data-v-1 tabindex="0" _ngcontent-a1', '<h1>Hello</h1>'],
      ['preset="silk" rings="14"', ''],
    ]) {
      const tag = `<shader-effect width="8" paused ${attributes}>${children}</shader-effect>`;
      const warnings = await logged('warn', () => mount(tag));
      expect(warnings, tag).to.have.length(sign ? 1 : 0);
      if (sign) expect(warnings[0]).to.include('has no source').and.include(sign);
    }
  });

  it('does not pile up programs over 1,000 edits', async () => {
    const tag = await mountShader(RED);
    await cacheDrained();
    const before = glObjects();
    let most = 0;
    const { links } = await growth(async () => {
      for (let edit = 0; edit < 1000; edit++) {
        tag.code = shader(`vec4(${edit % 256}. / 255., 0, 0, 1)`, `// edit ${edit}`);
        // Edits within one frame compile once, so the test waits for a frame after every twentieth.
        await (edit % 20 === 19 ? tag.whenRendered() : null);
        most = Math.max(most, glObjects().Program);
      }
    });
    expect(links).to.equal(50);
    expect(corner(tag)).to.eql([999 % 256, 0, 0, 255]);
    expect(most - before.Program).to.be.at.most(16);
    await cacheDrained();
    expect(glObjects()).to.eql(before);
  });

  it('keeps no frame loop for a shader that does not use time', async () => {
    await mountShader(shader('vec4(uv, iTimeDelta, 1)', 'uniform float iTime; // iTime, iFrame'));
    await expectIdle();
  });
});

describe('<shader-effect> uniforms', () => {
  const level = shader('vec4(glowLevel, 0, 0, 1)', 'uniform float glowLevel;');

  it('shows each tag its own values, from one program', async () => {
    const tags = [{ 'glow-level': 0.2 }, { 'glow-level': '80%' }, {}].map((values) => shaderTag(`${level} `, values));
    let page;
    expect((await growth(async () => (page = await mount(`<p>${tags.join('')}</p>`)))).links).to.equal(1);
    expect([...page.children].map((tag) => corner(tag)[0])).to.eql([51, 204, 0]);
    expect('glowLevel' in document.createElement('shader-effect')).to.equal(false);
  });

  it('follows the attribute or the property, whichever was set last', async () => {
    const tag = fixtureSync(shaderTag(level));
    tag.glowLevel = '0.2';
    await rendered(tag.parentNode);
    expect([tag.glowLevel, corner(tag)[0]]).to.eql([0.2, 51]);
    tag.setAttribute('glow-level', '0.4');
    await eventually(() => expect(corner(tag)[0]).to.equal(102));
    tag.setAttribute('glow-level', '0.6');
    tag.glowLevel = 0.8;
    await eventually(() => expect(corner(tag)[0]).to.equal(204));
    tag.removeAttribute('glow-level');
    expect(tag.glowLevel).to.equal(0);
    await eventually(() => expect(corner(tag)[0]).to.equal(0));
  });

  it('goes back to its default when the property is cleared, though an attribute set it', async () => {
    const tag = await mountShader(level, { 'glow-level': 1 });
    tag.glowLevel = undefined;
    await eventually(() => expect([tag.glowLevel, corner(tag)[0]]).to.eql([0, 0]));
    tag.setAttribute('glow-level', 1);
    await eventually(() => expect(corner(tag)[0]).to.equal(255));
  });

  it('takes every overridable shared name, with no warning', async () => {
    const { params } = customElements.get('shader-effect');
    const names = Object.keys(params).filter((name) => params[name].overridable);
    expect(names).to.include.members(['strength', 'mask', 'blend', 'bleed', 'period', 'trigger']);
    const code = shader(`vec4((${names.join(' + ')}) / -255., 0, 0, 1)`, `uniform float ${names};`);
    const attributes = Object.fromEntries(names.map((name) => [kebabCase(name), -2]));
    const warnings = await logged('warn', async () => {
      const tag = await mountShader('', { ...attributes, shader: await serve('yielding.glsl', code) });
      expect([corner(tag), pixels(tag).width]).to.eql([[2 * names.length, 0, 0, 255], 8 * devicePixelRatio]);
      for (const name of names) tag[name] = -5;
      expect(names.map((name) => tag[name])).to.eql(names.map(() => -5));
      await eventually(() => expect(corner(tag)).to.eql([5 * names.length, 0, 0, 255]));
    });
    expect(warnings).to.eql([]);
  });

  it('leaves a shared name to the tag when the uniform has its prefixed attribute', async () => {
    const code = shader('vec4(strength, 0, 0, 1)', 'uniform float strength;');
    expectColor(corner(await mountShader(code, { 'uniform-strength': 1, strength: 0.4 })), [255, 0, 0, 102], 1);
  });

  it('follows numbers, colours and motions with no new plan', async () => {
    const code = shader('vec4(tint * gain, 1)', 'uniform float gain; uniform vec3 tint;');
    const tag = await mountShader(code, { gain: 1, tint: 'red', paused: true, 'current-time': 1 });
    const { planner } = tag[Symbol.for('shader-elements host')].view;
    const plan = planner.newest;
    tag.setAttribute('tint', 'lime');
    tag.gain = 0.2;
    await eventually(() => expect(corner(tag)).to.eql([0, 51, 0, 255]));
    expect(planner.newest === plan, 'the same plan').to.equal(true);
    tag.setAttribute('gain', 'loop(0, .8 / 2s)');
    tag.setAttribute('tint', 'loop(red, blue / 2s)');
    await eventually(() => expect([corner(tag), tag.gain]).to.eql([[0, 0, 204, 255], 0.8]));
  });

  for (const [declaration, color, attributes, expected] of [
    ['highp float a, b_c', 'vec3(a, b_c, 0)', { a: 1, 'b-c': 0.2 }, [255, 51, 0]],
    ['float u_gain, BIG_ONE', 'vec3(u_gain, BIG_ONE, 0)', { u_gain: 1, 'big-one': 0.2 }, [255, 51, 0]],
    ['int n; uniform uint m; uniform bool lit', 'vec3(n, m, lit) / 5.', { n: 2, m: 3, lit: true }, [102, 153, 51]],
    ['vec2 a; uniform bvec2 b', 'vec3(a, b.y)', { a: '.2, .4', b: 'false true' }, [51, 102, 255]],
    ['ivec3 a', 'vec3(a) / 255.', { a: '1 2 3' }, [1, 2, 3]],
    ['vec3 tint', 'tint', { tint: '#369' }, [51, 102, 153]],
    ['vec4 tint', 'tint.rga', { tint: 'rgb(51 102 0 / 20%)' }, [51, 102, 51]],
    ['vec3 tint', 'tint', { tint: 'var(--c)', style: '--c: teal' }, [0, 128, 128]],
    ['mat2 m', 'vec3(m[1], m[0].x)', { m: '.2 0 .4 .6' }, [102, 153, 51]],
    ['vec2 p[1 + 2]; uniform float[1] w', 'vec3(p[1].y, p[2].x, w[0])', { p: '0 0, 0 .4', w: 1 }, [102, 0, 255]],
    ['vec3 a = vec3(.2, .4f, 6e-1), b = vec3(.2)', 'a + b', {}, [102, 153, 204]],
    ['vec3 a = #00f; uniform float b[2] = float[2](0., .2)', 'a + b[1]', {}, [51, 51, 255]],
    ['float blur, focus', 'vec3(blur, focus, 0)', { blur: 0.2, focus: 1 }, [51, 255, 0]],
    ['float width, id', 'vec3(width, id, 0)', { 'uniform-width': 0.2, 'uniform-id': 1, id: 'x' }, [51, 255, 0]],
  ]) {
    it(`sets uniform ${declaration}`, async () => {
      const tag = await mountShader(shader(`vec4(${color}, 1)`, `uniform ${declaration};`), attributes);
      expectColor(corner(tag), expected);
      expect([typeof tag.blur, tag.width, pixels(tag).width]).to.eql(['function', 8, 8 * devicePixelRatio]);
    });
  }

  it('ignores uniforms inside comments', async () => {
    const comments = '// uniform float a;\n/* uniform float b;\nuniform float c; */ uniform /* vec2 */ float d; // , e';
    const tag = await mountShader(shader('vec4(d)', comments), { d: 1 });
    expect([...'abcde'].filter((name) => name in tag)).to.eql(['d']);
    expect(corner(tag)).to.eql([255, 255, 255, 255]);
  });

  it('warns once about a bad value and uses the initialiser', async () => {
    let tag;
    const warnings = await logged('warn', async () => {
      tag = await mountShader(shader('vec4(topGain)', 'uniform float topGain = .2;'), { 'top-gain': '1,5' });
      await tag.whenRendered();
    });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('top-gain="1,5"');
    expect([corner(tag)[0], tag.topGain]).to.eql([51, 0.2]);
  });

  it('warns when a name belongs to the tag', async () => {
    const warnings = await logged('warn', () => mountShader(shader('vec4(height)', 'uniform float height;')));
    expect(warnings.join()).to.include('uniform-height');
  });
});
