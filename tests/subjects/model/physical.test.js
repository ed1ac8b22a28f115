import { expect } from '@open-wc/testing';
import { defineEffect, layer } from 'shader-elements';
import { requests, serve } from '../../support/commands.js';
import { pngUrl, solidUrl } from '../../support/images.js';
import {
  difference,
  expectColor,
  expectSame,
  logged,
  mount,
  pixels,
  pixelsWith,
  toLinear,
  toSrgb,
} from '../../support/tags.js';
import { png } from './gltf-file.js';
import { showModel } from './show-model.js';
import { eachPixel } from './sphere.js';

const GREY = 188;
const LIGHT = toLinear(GREY);
const EVEN = solidUrl(GREY, GREY, GREY);
const [WHITE, BLACK, GOLD] = [
  [1, 1, 1],
  [0, 0, 0],
  [1, 0.77, 0.34],
];

/** Khronos PBR Neutral, as its specification writes it, in sRGB bytes. */
function shown(color) {
  const least = Math.min(...color);
  const lowered = color.map((value) => value - (least < 0.08 ? least - (least * least) / 0.16 : 0.04));
  const peak = Math.max(...lowered);
  if (peak <= 0.76) return lowered.map(toSrgb);
  const compressed = 1 - 0.24 ** 2 / (peak + 1 - 2 * 0.76);
  const kept = 1 / (0.15 * (peak - compressed) + 1);
  return lowered.map((value) => toSrgb(((value * compressed) / peak) * kept + compressed * (1 - kept)));
}
const grey = (light) => shown([light, light, light]);

const material = (color, metallicFactor, roughnessFactor, extensions = {}, more = {}) => ({
  ...more,
  pbrMetallicRoughness: {
    baseColorFactor: [...color, 1],
    metallicFactor,
    roughnessFactor,
    ...more.pbrMetallicRoughness,
  },
  extensions: Object.fromEntries(Object.entries(extensions).map(([name, value]) => [`KHR_materials_${name}`, value])),
});

const LIT = { lighting: null, 'light-intensity': null, 'ambient-color': null, environment: EVEN, width: 48 };
const show = (kind, make, attributes, children) =>
  showModel(
    (file) => file.show({ mesh: file[kind]({ material: make.call ? make(file) : make }) }),
    { ...LIT, ...attributes },
    children,
  );
const ball = async (...options) => pixels(await show('ball', ...options));
const card = async (...options) => pixels(await show('quad', ...options));
/** The pixel at x and y in -1..1, with y up. */
const at = (image, x = 0, y = 0) => image.at(image.width * (0.5 + 0.44 * x), image.height * (0.5 - 0.44 * y));
/** A texture with these two pixels on its left and its right. */
const halves = (file, left, right) => ({ index: file.texture([[left, right]]) });

describe('physical lighting', () => {
  describe('loses a white material in a white furnace', () => {
    const forms = {
      'a non-metal': (roughness) => material(WHITE, 0, roughness),
      'a metal': (roughness) => material(WHITE, 1, roughness),
      'half a metal': (roughness) => material(WHITE, 0.5, roughness),
      'under a coat and a sheen': (roughness) =>
        material(WHITE, 0, roughness, {
          clearcoat: { clearcoatFactor: 1, clearcoatRoughnessFactor: 1 - roughness },
          sheen: { sheenColorFactor: WHITE, sheenRoughnessFactor: roughness },
        }),
    };
    for (const [name, form] of Object.entries(forms)) {
      it(`${name}, at every roughness`, async () => {
        for (const roughness of [0, 0.25, 0.5, 0.75, 1]) {
          const levels = new Set();
          eachPixel(await ball(form(roughness)), (_, pixel) => pixel.slice(0, 3).forEach((level) => levels.add(level)));
          for (const level of levels) expect(level, `at ${roughness}`).to.be.closeTo(grey(LIGHT)[0], 1);
        }
      });
    }
  });

  describe('in a room of six colours', () => {
    const SIDES = {
      '+x': [GREY, 0, 0],
      '-x': [0, GREY, GREY],
      '+y': [0, GREY, 0],
      '-y': [GREY, 0, GREY],
      '+z': [0, 0, GREY],
      '-z': [GREY, GREY, 0],
    };
    const environment = pngUrl(128, 64, (column, row) => {
      const [turn, down] = [2 * Math.PI * ((column + 0.5) / 128 - 0.5), (Math.PI * (row + 0.5)) / 64];
      const towards = { x: Math.sin(turn) * Math.sin(down), y: Math.cos(down), z: -Math.cos(turn) * Math.sin(down) };
      const [axis, value] = Object.entries(towards).sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))[0];
      return SIDES[(value < 0 ? '-' : '+') + axis];
    });
    const expectSide = (pixel, side) => expectColor(pixel, SIDES[side], 10, side);

    it('a mirror shows each side in its place, from any camera', async () => {
      const tag = await show('ball', material(WHITE, 1, 0), { environment, width: 160 });
      const image = pixels(tag);
      const places = {
        '+z': [0, 0],
        '+x': [0.707, 0],
        '-x': [-0.707, 0],
        '+y': [0, 0.707],
        '-y': [0, -0.707],
        '-z': [0.68, 0.68],
      };
      for (const [side, place] of Object.entries(places)) expectSide(at(image, ...place), side);
      expectSide(at(await pixelsWith(tag, { yaw: 90 })), '+x');
      expectSide(at(await pixelsWith(tag, { yaw: 180 })), '-z');
    });

    it('a rougher metal blurs them more', async () => {
      const greens = [];
      for (const roughness of [0.1, 0.45, 0.6, 1])
        greens.push(at(await ball(material(WHITE, 1, roughness), { environment }))[1]);
      // Green is absent from the side behind the camera, and comes from its neighbours.
      expect(greens[0]).to.be.below(5);
      greens.slice(1).forEach((level, i) => expect(level).to.be.above(greens[i] + 5));
    });

    it('a matte surface takes each side by the cosine', async () => {
      // The face of a cube that a surface looks at gives 55.4% of its light, and the four beside it the rest.
      const beside = (1 - 0.554) / 4;
      const expected = shown([2 * beside, 2 * beside, 0.554 + 2 * beside].map((share) => share * LIGHT));
      expectColor(at(await card(material(WHITE, 0, 1), { environment })), expected, 3);
    });
  });

  it('keeps the light of a Radiance file that is brighter than white', async () => {
    const header = [...'#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n'].map((letter) => letter.charCodeAt(0));
    const environment = await serve(
      'bright.hdr',
      Uint8Array.from([...header, ...Array(8).fill([128, 128, 128, 132]).flat()]),
    );
    expectColor(at(await card(material([0.05, 0.05, 0.05], 1, 0), { environment })), grey(0.4), 1);
  });

  it('takes another tag as its environment, and lends its own to a <toon-shade> inside', async () => {
    await mount(`<uv-transform id="sky" src="${solidUrl(0, GREY, 0)}" width="16" hidden></uv-transform>`);
    expectColor(at(await card(material(WHITE, 1, 0), { environment: '#sky' })), [0, GREY, 0], 1);
    const chrome = '<toon-shade reflection="1" metallic="1" gloss-color="black"></toon-shade>';
    expectColor(at(await card(material(WHITE, 1, 0), { environment: solidUrl(0, 0, GREY) }, chrome)), [0, 0, GREY], 1);
  });

  it('is what a glTF file gets, in a neutral studio, and a shape only when it asks', async () => {
    const tag = await show('ball', material(WHITE, 1, 0), { environment: null });
    const levels = [];
    eachPixel(pixels(tag), (_, [red, green, blue]) => levels.push(red) && expectColor([green, blue], [red, red], 1));
    expect(Math.max(...levels) - Math.min(...levels), 'contrast').to.be.above(110);
    const matte = await pixelsWith(tag, { lighting: 'matte' });
    const shape = await pixelsWith(tag, { lighting: 'auto', src: null, shape: 'sphere', baseColor: 'white' });
    expectColor(at(shape, 0.4, -0.4), at(matte, 0.4, -0.4), 1);
    expectColor(at(await pixelsWith(tag, { lighting: 'physical', environment: EVEN })), grey(LIGHT), 1);
  });

  it('reads metalness, roughness and occlusion from their channels', async () => {
    const red = [0.8, 0, 0];
    const image = await card((file) =>
      material(
        red,
        1,
        1,
        {},
        {
          pbrMetallicRoughness: { metallicRoughnessTexture: halves(file, [0, 0, 255, 255], [255, 0, 0, 255]) },
          occlusionTexture: { index: file.texture([[[255, 0, 0, 255]], [[0, 255, 255, 255]]]), strength: 0.5 },
        },
      ),
    );
    expectColor(at(image, -0.5, 0.5), shown([0.8 * LIGHT, 0, 0]), 1, 'metal');
    expectColor(
      at(image, 0.5, 0.5),
      shown([0.8 * 0.96 + 0.04, 0.04, 0.04].map((share) => share * LIGHT)),
      1,
      'plastic',
    );
    expectColor(
      at(image, 0.5, -0.5),
      [shown([0.4 * 0.96 + 0.04, 0.04, 0.04].map((share) => share * LIGHT))[0]],
      2,
      'occluded',
    );
  });

  it('tone maps after exposure and the material’s own glow, and before a layer’s', async () => {
    const tag = await show('quad', material(GOLD, 1, 0, {}, { emissiveFactor: [0, 0, 0.1] }));
    const light = [LIGHT, 0.77 * LIGHT, 0.34 * LIGHT + 0.1];
    for (const exposure of [0.1, 8, 1])
      expectColor(at(await pixelsWith(tag, { exposure })), shown(light.map((value) => value * exposure)), 1);
    defineEffect(
      'red-glow',
      layer({ params: {}, glsl: 'void emit(Params p, inout Surface s) { s.emission.r += 1.; }' }),
    );
    tag.innerHTML = '<red-glow></red-glow>';
    const glowing = await pixelsWith(tag, { exposure: 8 });
    expect(at(glowing)[0]).to.equal(255);
    expectColor(at(glowing).slice(1), shown(light.map((value) => value * 8)).slice(1), 1);
  });

  it('adds a key light and tints the environment when the light attributes are set', async () => {
    const tag = await show('ball', material([0.5, 0.5, 0.5], 0, 1, { specular: { specularFactor: 0 } }));
    expectColor(at(await pixelsWith(tag, { ambientColor: 'red' })), shown([LIGHT / 2, 0, 0]), 1);
    const keyed = await pixelsWith(tag, { ambientColor: 'black', lightDirection: [1, 0, 0] });
    expectColor(at(keyed, 0.8), grey(0.4), 3);
    expectColor(at(keyed, -0.5), [0, 0, 0]);
  });

  it('reflects by the index of refraction, and by the specular factor and colour', async () => {
    const black = (extensions) => card((file) => material(BLACK, 0, 0, extensions(file)), { exposure: 8 });
    expectColor(at(await black(() => ({}))), grey(8 * 0.04 * LIGHT), 1);
    expectColor(at(await black(() => ({ ior: { ior: 2 } }))), grey((8 * LIGHT) / 9), 1);
    const image = await black((file) => ({
      specular: {
        specularColorFactor: [2, 2, 2],
        specularColorTexture: halves(file, [255, 0, 0, 255], [255, 255, 255, 255]),
        specularTexture: halves(file, [0, 0, 0, 255], [255, 255, 255, 0]),
      },
    }));
    expectColor(at(image, -0.5), shown([8 * 0.08 * LIGHT, 0, 0]), 1);
    expectColor(at(image, 0.5), [0, 0, 0]);
  });

  it('reads the older specular-glossiness model', async () => {
    const older = { pbrSpecularGlossiness: { diffuseFactor: [0, 0, 0, 1], specularFactor: GOLD } };
    expectColor(at(await card(material(WHITE, 0, 1, older))), shown(GOLD.map((share) => share * LIGHT)), 1);
  });

  it('lays a clear coat where its texture says, with a normal of its own', async () => {
    // Only the half of the room towards +X is lit, which only a coat that leans that way reflects.
    const environment = pngUrl(32, 16, (x) => (x > 17 && x < 30 ? [GREY, GREY, GREY] : [0, 0, 0]));
    const coated = (file) => ({
      clearcoatFactor: 1,
      clearcoatTexture: { index: file.texture([[[255, 0, 0, 255]], [[0, 255, 255, 255]]]) },
      clearcoatNormalTexture: halves(file, [37, 128, 218, 255], [218, 128, 218, 255]),
    });
    const image = await card((file) => material(BLACK, 1, 0, { clearcoat: coated(file) }), {
      environment,
      exposure: 8,
    });
    expectColor(at(image, 0.5, 0.5), grey(8 * 0.042 * LIGHT), 2);
    expectColor(at(image, -0.5, 0.5), [0, 0, 0]);
    expectColor(at(image, 0.5, -0.5), [0, 0, 0]);
  });

  it('gives a sheen in its colour, most at the edge', async () => {
    const sheen = { sheenColorFactor: [0, 1, 0], sheenRoughnessFactor: 0.5 };
    const [plain, downy] = [await ball(material(BLACK, 1, 1)), await ball(material(BLACK, 1, 1, { sheen }))];
    const gain = (x, channel) => toLinear(at(downy, x)[channel]) - toLinear(at(plain, x)[channel]);
    expect(gain(0, 1)).to.be.above(0.01);
    expect(gain(0.9, 1)).to.be.above(4 * gain(0, 1));
    expect(gain(0.9, 0)).to.be.below(0.002);
  });

  for (const lighting of ['physical', 'matte']) {
    it(`lets light through where the transmission texture says, when ${lighting}`, async () => {
      const glass = (file) => ({
        transmissionFactor: 1,
        transmissionTexture: halves(file, [255, 0, 0, 255], [0, 255, 255, 255]),
      });
      const image = await card((file) => material(WHITE, 0, 0, { transmission: glass(file) }), { lighting });
      expect(at(image, -0.5)[3]).to.be.within(20, 70);
      expect(at(image, 0.5)[3]).to.equal(255);
    });
  }

  it('switches variants by name, and fetches their pictures only then', async () => {
    await serve('denim.png', png([[[0, 0, 255, 255]]]));
    const tag = await showModel((file) => {
      const denim = file.add('materials', {
        pbrMetallicRoughness: { baseColorTexture: { index: file.texture('denim.png') } },
      });
      const extensions = { KHR_materials_variants: { mappings: [{ material: denim, variants: [1] }] } };
      file.json.extensions = { KHR_materials_variants: { variants: [{ name: 'Plain' }, { name: 'Blue Denim' }] } };
      file.show({ mesh: file.quad({ material: material([1, 0, 0], 0, 1), extensions }) });
    });
    expect(await requests('denim.png')).to.have.length(0);
    expectColor(at(await pixelsWith(tag, { variant: ' blue denim' })), [0, 0, 255]);
    expectColor(at(await pixelsWith(tag, { variant: 'Plain' })), [255, 0, 0]);
    const [warning] = await logged('warn', () => pixelsWith(tag, { variant: 'silk' }));
    expect(warning).to.include('variant="silk"').and.include('"Blue Denim"');
  });

  it('lets a layer set roughness and metalness, which also covers a coat', async () => {
    const glsl = 'void material(Params p, inout Surface s) { s.base = vec3(.9); s.metalness = 0.; s.roughness = 1.; }';
    defineEffect('chalk-dust', layer({ params: {}, glsl }));
    const studio = { environment: null };
    const dusted = await ball(
      material(GOLD, 1, 0.1, { clearcoat: { clearcoatFactor: 1 } }),
      studio,
      '<chalk-dust></chalk-dust>',
    );
    expect(difference(dusted, await ball(material([0.9, 0.9, 0.9], 0, 1), studio)).worst).to.be.at.most(1);
  });

  it('shows snow on gold and on glass as the same opaque snow', async () => {
    const snowed = async (under) =>
      at(await ball(under, {}, '<snow-cover amount="1" depth="0" sparkle="0" snowfall="0"></snow-cover>'));
    const onGold = await snowed(material(GOLD, 1, 0.1));
    expect(onGold[2]).to.be.at.least(onGold[0]).and.above(160);
    expectColor(await snowed(material(WHITE, 0, 0, { transmission: { transmissionFactor: 1 } })), onGold, 1);
  });

  it('fits all thirteen textures of a material, and a layer’s maps, in the units that every device has', async () => {
    const everything = (textured) => (file) => {
      const maps = (...names) =>
        Object.fromEntries(
          (textured ? names : []).map((name) => {
            const index = file.texture([[/normal/i.test(name) ? [128, 128, 255, 255] : [255, 255, 255, 255]]]);
            return [`${name}Texture`, { index, extensions: { KHR_texture_transform: { scale: [2, 2] } } }];
          }),
        );
      const extensions = {
        specular: maps('specular', 'specularColor'),
        clearcoat: { clearcoatFactor: 1, ...maps('clearcoat', 'clearcoatRoughness', 'clearcoatNormal') },
        sheen: { sheenColorFactor: GOLD, sheenRoughnessFactor: 0.5, ...maps('sheenColor', 'sheenRoughness') },
        transmission: { transmissionFactor: 0.5, ...maps('transmission') },
      };
      const more = {
        ...maps('emissive', 'normal', 'occlusion'),
        pbrMetallicRoughness: maps('baseColor', 'metallicRoughness'),
      };
      return material(GOLD, 0.5, 0.5, extensions, more);
    };
    const rims = [60, 90, 120]
      .map((red) => `<rim-light power="0" intensity="0.2" mask="${solidUrl(red, 0, 0)}"></rim-light>`)
      .join('');
    expectColor(at(await card(everything(true), {}, rims)), at(await card(everything(false), {}, rims)), 1);
  });

  it('gives way to <toon-shade>', async () => {
    const toon = (lighting) => ball(material(GOLD, 1, 0.2), { lighting }, '<toon-shade></toon-shade>');
    expectSame(await toon('physical'), await toon('matte'));
  });
});
