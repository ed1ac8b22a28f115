import { expect } from '@open-wc/testing';
import { minimumLimits, requests } from '../../support/commands.js';
import { effects } from '../../support/effects.js';
import { cacheDrained, census, glObjects, growth, loseContext } from '../../support/gl-census.js';
import { pngUrl, solidUrl } from '../../support/images.js';
import {
  coverage,
  expectColor,
  expectDifferent,
  expectSame,
  frames,
  logged,
  markup,
  mount,
  pixels,
  pixelsWith,
  readImage,
} from '../../support/tags.js';
import { unlit } from './gltf-file.js';
import { colorAt, PLAIN_VIEW, quarters, serveModel, showModel } from './show-model.js';
import { kebabCase } from 'shader-elements';

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
const stripes = pngUrl(8, 8, (x, y) => [x * 30, 200 - y * 20, 120]);

/** Values under which each layer shows on a box. */
const SHOWING = {
  'emissive-waves': { 'glow-map': stripes, intensity: 0.3 },
  'uv-transform': { 'rotate-map': solidUrl(128, 128, 0) },
  'snow-cover': { depth: 0.1 },
  'rim-light': { power: 1 },
  'toon-shade': { outline: 2 },
  'pixel-art': { columns: 10 },
};
/** Between them, these use every stage. */
const surfaceTags = effects.filter(([tag]) => tag in SHOWING);

/** Skinned, with every kind of texture, so that it takes all the texture units that a model can. */
function fullModel(file) {
  const [color, emissive, normal] = [RED, BLUE, [128, 128, 255, 255]].map((pixel) => ({
    index: file.texture([[pixel]]),
  }));
  const material = {
    pbrMetallicRoughness: { baseColorTexture: color },
    emissiveFactor: [1, 1, 1],
    emissiveTexture: emissive,
    normalTexture: normal,
  };
  const attributes = {
    JOINTS_0: file.accessor(new Uint8Array(16), 4),
    WEIGHTS_0: file.accessor(Array(4).fill([1, 0, 0, 0]), 4),
  };
  file.show({ mesh: file.quad({ material, attributes }), skin: file.add('skins', { joints: [file.show({})] }) });
}

/** Counts calls of a method of the real context while `body` runs, and resolves to their arguments. */
async function callsOf(method, body) {
  const { prototype } = WebGL2RenderingContext;
  const [real, calls] = [prototype[method], []];
  prototype[method] = function (...args) {
    calls.push(args);
    return real.apply(this, args);
  };
  await body().finally(() => (prototype[method] = real));
  return calls;
}

describe('layers on a 3D subject', () => {
  it('leave a flat tag with no depth buffer and no multisampling', async () => {
    await mount(markup('rim-light', { src: stripes, width: 32 }));
    expect(census.contexts[0].getContextAttributes()).to.include({ depth: false, antialias: false });
    expect(glObjects().Renderbuffer).to.equal(0);
  });

  const subject = { shape: 'box', 'base-map': stripes, width: 40, paused: true, 'current-time': 1 };
  for (const [outer] of surfaceTags) {
    it(`draw in every pair, with <${outer}> outermost`, async () => {
      const inners = surfaceTags.map(([inner]) =>
        markup(inner, inner === outer ? { ...SHOWING[inner], columns: 5 } : SHOWING[inner]),
      );
      const tags = ['', ...inners].map((inner) => markup(outer, { ...subject, ...SHOWING[outer] }, inner));
      let page;
      expect(await logged('error', async () => (page = await mount(`<div>${tags.join('')}</div>`)))).to.eql([]);
      const [alone, ...pairs] = [...page.children].map((tag) => pixels(tag));
      pairs.forEach((pair, i) => {
        expect(coverage(pair), inners[i]).to.be.above(0.3);
        expectDifferent(pair, alone, inners[i]);
      });
    });
  }

  it('stay within 16 texture units, all together and with every map set', async () => {
    let maps = 0;
    const layers = effects
      .filter(([tag, { definition }]) => definition.kind === 'material' || tag in SHOWING)
      .map(([tag, { definition }]) => {
        const names = Object.entries(definition.layer.params).filter(
          ([name, { kind }]) => /map|gradient/.test(kind) && name !== 'palette',
        );
        const sources = names.map(([name]) => [kebabCase(name), solidUrl(255 - ++maps, 200, 200)]);
        return markup(tag, {
          ...SHOWING[tag],
          ...(tag === 'toon-shade' && { reflection: 0.5 }),
          ...(tag === 'dissolve-reveal' && { progress: 0.95 }),
          ...Object.fromEntries(sources),
        });
      });
    let tag;
    const programs = await callsOf('linkProgram', async () => {
      expect(
        await logged('error', async () => (tag = await showModel(fullModel, { bleed: 0 }, layers.join('')))),
      ).to.eql([]);
    });
    const [gl] = census.contexts;
    const samplers = programs.map(([program]) => {
      const uniforms = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, i) =>
        gl.getActiveUniform(program, i),
      );
      return uniforms.filter(({ type }) => type === gl.SAMPLER_2D || type === gl.SAMPLER_2D_ARRAY).length;
    });
    expect(maps).to.be.above(30);
    expect(Math.max(...samplers)).to.be.within(10, 16);
    expect(coverage(pixels(tag))).to.be.above(0.5);
  });

  it('keep to the materials that they name', async () => {
    const tag = await showModel(
      (file) => {
        for (const [name, left] of [
          ['Old roof', -1],
          ['wall', 0],
        ]) {
          file.show({ mesh: file.quad({ material: unlit([1, 0, 0, 1], { name }), box: [left, -1, left + 1, 1] }) });
        }
      },
      {},
      '<snow-cover amount="1" color="lime" fresnel="0" materials="old roof"></snow-cover>',
    );
    expect(quarters(tag)).to.eql([GREEN, RED, GREEN, RED]);
    const warnings = await logged('warn', () => ((tag.firstChild.materials = 'wall door'), tag.whenRendered()));
    expect(quarters(tag)).to.eql([RED, GREEN, RED, GREEN]);
    expect(warnings).to.eql(['<snow-cover>: cannot find materials="door": expected one of "Old roof", "wall".']);
  });

  it('reach a model through its UVs', async () => {
    const halves = (file) => {
      const baseColorTexture = { index: file.texture([[RED, BLUE]]) };
      file.show({ mesh: file.quad({ material: { pbrMetallicRoughness: { baseColorTexture } } }) });
    };
    const glow = markup('emissive-waves', {
      'glow-map': pngUrl(1, 8, (x, y) => (y < 4 ? GREEN : [0, 0, 0])),
      color: 'white',
      intensity: 1,
    });
    expect(quarters(await showModel(halves, {}, glow))).to.eql([[255, 255, 0, 255], [0, 255, 255, 255], RED, BLUE]);
    const turned = await showModel(
      halves,
      { 'current-time': Math.PI },
      markup('uv-transform', SHOWING['uv-transform']),
    );
    expect(quarters(turned)).to.eql([BLUE, RED, BLUE, RED]);
  });

  it('let emitted light bloom beyond the subject', async () => {
    const tag = await showModel(fullModel, { zoom: 0.5 });
    expect(colorAt(tag, 0.6, 0)[3]).to.equal(0);
    await pixelsWith(tag, { bloom: 2 });
    const [red, green, blue, alpha] = colorAt(tag, 0.6, 0);
    expect([red, green]).to.eql([0, 0]);
    expect((blue * alpha) / 255).to.be.above(10);
  });

  it('change live, with no reload and no empty frame', async () => {
    const tag = await showModel(fullModel);
    const first = pixels(tag);
    const changes = [
      () => (tag.innerHTML = '<snow-cover amount="1"></snow-cover><toon-shade></toon-shade>'),
      () => tag.append(tag.firstChild),
      () => (tag.lastChild.disabled = true),
      () => tag.replaceChildren(),
    ];
    const { uploads } = await growth(async () => {
      for (const change of changes) {
        change();
        let done = false;
        tag.whenRendered().then(() => (done = true));
        for (; !done; await frames(1)) expect(coverage(pixels(tag))).to.be.above(0.7);
      }
    });
    expect(uploads).to.equal(0);
    expect(await requests(tag.src.split('/').pop())).to.have.length(1);
    expectSame(pixels(tag), first);
  });
});

describe('a shared model', () => {
  it('is fetched and uploaded once for 50 tags, and freed after them', async () => {
    await cacheDrained();
    const baseline = glObjects();
    const src = await serveModel(fullModel);
    const tags = Array.from({ length: 50 }, (_, i) =>
      markup('rim-light', { ...PLAIN_VIEW, src, width: 24 + (i % 3), yaw: i }),
    );
    let page, buffers;
    const { uploads } = await growth(async () => {
      buffers = await callsOf('bufferData', async () => (page = await mount(`<div>${tags.join('')}</div>`)));
    });
    for (const tag of page.children) expect(colorAt(tag, 0, 0)).to.eql([255, 0, 255, 255]);
    expect(await requests(src.split('/').pop())).to.have.length(1);
    // Three textures; and positions, UVs, joints, weights and indices.
    expect([uploads, buffers.length]).to.eql([3, 5]);
    page.remove();
    await cacheDrained();
    expect(glObjects()).to.eql(baseline);
  });

  it('comes back the same after a lost context', async () => {
    const tag = await showModel(fullModel, { yaw: 30 }, '<toon-shade outline="2"></toon-shade>');
    const before = pixels(tag);
    await pixelsWith(tag, { yaw: 60 });
    await (
      await loseContext()
    )();
    expectSame(await pixelsWith(tag, { yaw: 30 }), before);
  });

  it('is drawn in tiles that meet exactly when it is very wide', async function () {
    if (minimumLimits) this.skip(); // No frame is then wider than one tile.
    const tag = await showModel(fullModel, { zoom: 25, 'base-map': pngUrl(256, 1, (x) => [x, 0, 0]) });
    const redsAcrossTheMiddle = async (width) => {
      const image = readImage(await createImageBitmap(await tag.toBlob({ width, height: 8 })));
      return Array.from({ length: 100 }, (_, x) => image.at(width / 2 - 50 + x, 4)[0]);
    };
    const [whole, tiled] = [await redsAcrossTheMiddle(256), await redsAcrossTheMiddle(2112)];
    expect(whole.at(-1) - whole[0]).to.be.above(100);
    expectColor(tiled, whole, 1);
  });
});
