import { expect } from '@open-wc/testing';
import {
  coverage,
  expectColor,
  expectDifferent,
  expectSame,
  logged,
  pixels,
  pixelsWith,
  toSrgb,
} from '../../support/tags.js';
import { unlit } from './gltf-file.js';
import { colorAt, showModel } from './show-model.js';
import { eachPixel } from './sphere.js';

const AS_SAVED = { lighting: null, 'light-intensity': null, 'ambient-color': null, yaw: null };

/** The box, in fractions of the picture, round the pixels in which this channel stands out. */
function boxOf(image, channel) {
  const box = { left: 1, right: 0, top: 1, bottom: 0, area: 0 };
  for (let i = 0; i < image.width * image.height; i++) {
    if (image.data[4 * i + channel] < 200 || image.data[4 * i + 3] < 128) continue;
    const [x, y] = [(i % image.width) / image.width, Math.floor(i / image.width) / image.height];
    Object.assign(box, {
      left: Math.min(box.left, x),
      right: Math.max(box.right, x),
      top: Math.min(box.top, y),
      bottom: y,
    });
    box.area++;
  }
  return box;
}

/** A figure of cards in a T: a blue body, a red left arm and a green eye. VRM 0.x has it face −Z. */
function figure(file, older) {
  const rotation = older ? [0, 1, 0, 0] : undefined;
  const eye = file.quad({
    material: unlit([0, 1, 0, 1], { name: 'eye' }),
    box: [-0.2, 0, 0.2, 0.3],
    z: 0.05,
    targets: [
      { POSITION: file.accessor([0, -0.3, 0, 0, -0.3, 0, 0, 0, 0, 0, 0, 0], 3) },
      { POSITION: file.accessor([-0.2, 0, 0, 0.2, 0, 0, -0.2, 0, 0, 0.2, 0, 0], 3) },
    ],
  });
  const head = file.add('nodes', { mesh: eye, translation: [0, 0.6, 0] });
  const leftLowerArm = file.add('nodes', { translation: [0, 0.5, 0] });
  // The bone's own axes are rolled, as a modelling program leaves them.
  const leftUpperArm = file.add('nodes', {
    mesh: file.quad({ material: unlit([1, 0, 0, 1]), box: [-0.06, 0, 0.06, 1], z: 0.1 }),
    translation: [0.3, 0.4, 0],
    rotation: [0, 0, -Math.SQRT1_2, Math.SQRT1_2],
    children: [leftLowerArm],
  });
  const body = file.quad({ material: unlit([0, 0, 1, 1]), box: [-0.25, -1, 0.25, 0.5] });
  const chest = file.add('nodes', { mesh: body, children: [head, leftUpperArm] });
  file.show({ children: [chest], rotation });
  const bones = Object.entries({ chest, head, leftUpperArm, leftLowerArm });
  file.json.extensions = older
    ? {
        VRM: {
          humanoid: { humanBones: bones.map(([bone, node]) => ({ bone, node })) },
          blendShapeMaster: {
            blendShapeGroups: [
              { name: 'Blink', presetName: 'blink', binds: [{ mesh: eye, index: 0, weight: 100 }] },
              { name: 'Joy', presetName: 'joy', binds: [{ mesh: eye, index: 1, weight: 100 }] },
              {
                name: 'Pale',
                materialValues: [{ materialName: 'eye', propertyName: '_Color', targetValue: [1, 1, 1, 1] }],
              },
            ],
          },
        },
      }
    : {
        VRMC_vrm: {
          humanoid: { humanBones: Object.fromEntries(bones.map(([bone, node]) => [bone, { node }])) },
          expressions: {
            preset: {
              blink: { morphTargetBinds: [{ node: head, index: 0, weight: 1 }] },
              happy: { morphTargetBinds: [{ node: head, index: 1, weight: 1 }], overrideBlink: 'block' },
            },
            custom: { Pale: { materialColorBinds: [{ material: 0, type: 'color', targetValue: [1, 1, 1, 1] }] } },
          },
        },
      };
}

for (const version of ['0.x', '1.0']) {
  describe(`a VRM ${version} avatar`, () => {
    const show = () => showModel((file) => figure(file, version === '0.x'), { ...AS_SAVED, width: 96 });

    it('faces the viewer with its arms down, and keeps its T for animation="none"', async () => {
      const tag = await show();
      const arm = boxOf(pixels(tag), 0);
      expect(boxOf(pixels(tag), 1).area, 'the eye').to.be.above(100);
      expect(arm.left, 'its left arm is on our right').to.be.above(boxOf(pixels(tag), 2).left);
      expect(arm.bottom - arm.top).to.be.above(2 * (arm.right - arm.left));
      const saved = boxOf(await pixelsWith(tag, { animation: 'none' }), 0);
      expect(saved.right - saved.left).to.be.above(5 * (saved.bottom - saved.top));
    });

    it('breathes and blinks as a function of time', async () => {
      const tag = await show();
      const first = await pixelsWith(tag, { currentTime: 1 });
      expect(boxOf(await pixelsWith(tag, { currentTime: 1.78 }), 1).area).to.equal(0);
      expectDifferent(await pixelsWith(tag, { currentTime: 3 }), first);
      expectSame(await pixelsWith(tag, { currentTime: 1201 }), first);
    });

    it('takes expressions by name and weight, which can hold back its blinks', async () => {
      const tag = await show();
      const plain = boxOf(pixels(tag), 1).area;
      const eye = async (expression, currentTime = 0) =>
        boxOf(await pixelsWith(tag, { expression, currentTime }), 1).area / plain;
      expect(await eye('Happy')).to.be.closeTo(2, 0.15);
      expect(await eye('happy 50%, blink: 0.5')).to.be.closeTo(0.75, 0.15);
      expect(await eye('happy', 1.78)).to.be.closeTo(2, 0.2);
      expect(boxOf(await pixelsWith(tag, { expression: 'pale', currentTime: 0 }), 0).top).to.equal(
        boxOf(pixels(tag), 1).top,
      );
      expect((await logged('warn', () => eye('smug'))).join())
        .to.include('expression="smug"')
        .and.include('"happy"');
    });
  });
}

describe('MToon', () => {
  const toon = (color, members, more) =>
    unlit([...color, 1], { ...more, extensions: { VRMC_materials_mtoon: members } });
  const show = (kind, material, attributes) =>
    showModel((file) => file.uses('VRMC_materials_mtoon').show({ mesh: file[kind]({ material: material(file) }) }), {
      ...AS_SAVED,
      yaw: 0,
      'light-direction': '1 0 0',
      ...attributes,
    });

  it('steps from its shade colour to its lit colour, and adds its rim', async () => {
    const members = {
      shadeColorFactor: [0, 0.5, 0],
      shadingShiftFactor: 0.2,
      shadingToonyFactor: 0.5,
      parametricRimColorFactor: [0, 0, 1],
      parametricRimFresnelPowerFactor: 2,
      parametricRimLiftFactor: 0.25,
    };
    eachPixel(pixels(await show('ball', () => toon([1, 0, 0], members))), ([x, , z], pixel) => {
      const lit = Math.min(Math.max(x + 0.2 + 0.5, 0), 1);
      if (z > 0.5 && Math.abs(lit - 0.5) < 0.45)
        expectColor(pixel, [lit, (1 - lit) / 2, (1.25 - z) ** 2].map(toSrgb), 3);
    });
  });

  it('reads the same from the older version’s properties', async () => {
    const newer = { shadeColorFactor: [0, 0.214, 0], shadingShiftFactor: 0.125, shadingToonyFactor: 0.625 };
    const unity = {
      shader: 'VRM/MToon',
      floatProperties: { _ShadeShift: -0.5, _ShadeToony: 0.5 },
      vectorProperties: { _Color: [1, 0, 0, 1], _ShadeColor: [0, 0.5, 0, 1] },
    };
    const older = await show('ball', (file) => ((file.json.extensions = { VRM: { materialProperties: [unity] } }), {}));
    const expected = await show('ball', () => toon([1, 0, 0], newer));
    for (const x of [-0.8, -0.3, -0.1, 0.1, 0.6]) expectColor(colorAt(older, x, 0), colorAt(expected, x, 0), 2);
  });

  it('adds its matcap the right way up', async () => {
    // prettier-ignore
    const picture = [[[255, 0, 0, 255], [0, 255, 0, 255]], [[0, 0, 255, 255], [0, 0, 0, 255]]];
    const tag = await show('ball', (file) => toon([0, 0, 0], { matcapTexture: { index: file.texture(picture) } }), {
      yaw: 70,
    });
    expect([colorAt(tag, -0.4, 0.4), colorAt(tag, 0.4, 0.4), colorAt(tag, -0.4, -0.4)]).to.eql(
      picture.flat().slice(0, 3),
    );
  });

  it('draws its outline in the model’s units or the screen’s', async () => {
    const ink = { outlineWidthFactor: 0.05, outlineColorFactor: [0, 1, 0], outlineLightingMixFactor: 0 };
    const radius = async (outlineWidthMode) => {
      const tag = await show('ball', () => toon([1, 0, 0], { ...ink, outlineWidthMode }), { width: 128 });
      if (outlineWidthMode !== 'none') expectColor(colorAt(tag, 1.02, 0), [0, 255, 0]);
      return Math.sqrt(coverage(pixels(tag)) / Math.PI);
    };
    const plain = await radius('none');
    expect((await radius('worldCoordinates')) - plain).to.be.closeTo(0.05 * 0.44, 0.004);
    expect((await radius('screenCoordinates')) - plain).to.be.closeTo(0.05, 0.004);
  });

  it('scrolls and turns its textures, also after a year', async () => {
    // prettier-ignore
    const [red, green, blue, white] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255, 255, 255, 255]];
    const topLeftAt = async (members, currentTime) => {
      const textured = (file) => ({
        pbrMetallicRoughness: {
          baseColorTexture: {
            index: file.texture([
              [red, green],
              [blue, white],
            ]),
          },
        },
      });
      const tag = await show('quad', (file) => toon([1, 1, 1], members, textured(file)), {
        'light-direction': '0 0 1',
      });
      await pixelsWith(tag, { currentTime });
      return colorAt(tag, -0.5, 0.5);
    };
    expect(await topLeftAt({ uvAnimationScrollXSpeedFactor: 1 }, 31_536_000.5)).to.eql(green);
    expect(await topLeftAt({ uvAnimationScrollYSpeedFactor: 0.25 }, 2)).to.eql(blue);
    expect(await topLeftAt({ uvAnimationRotationSpeedFactor: 1 }, Math.PI)).to.eql(white);
  });
});
