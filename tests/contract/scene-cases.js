// Cases for the 3D parameters that all surface tags share.
import { gltfFile } from '../subjects/model/gltf-file.js';
import { pngUrl } from '../support/images.js';

/** Two translucent cards that overlap, and two clips that move the nearer one. */
const cards = gltfFile((file) => {
  const card = (name, baseColorFactor, z) => {
    const material = { name, alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor } };
    return file.show({ mesh: file.quad({ material, z }) });
  };
  card('far', [0, 0.2, 1, 0.8], -0.3);
  const node = card('near', [1, 0.1, 0, 0.4], 0.3);
  const move = (...end) => ({ node, path: 'translation', times: [0, 4], values: [[0, 0, 0], end] });
  file.clip('rise', move(0, 1, 0));
  file.clip('slide', move(2, 0, 0));
  const mappings = [{ material: 0, variants: [0] }];
  file.json.meshes[1].primitives[0].extensions = { KHR_materials_variants: { mappings } };
  const blush = { materialColorBinds: [{ material: 0, type: 'color', targetValue: [1, 0, 1, 1] }] };
  file.json.extensions = {
    KHR_materials_variants: { variants: [{ name: 'blue' }] },
    VRMC_vrm: { expressions: { custom: { blush } } },
  };
});

const model = { src: `data:model/gltf+json;base64,${btoa(cards.gltf())}`, shape: null, text: null };
const box = { src: null, text: null, shape: 'box' };
const pattern = pngUrl(4, 4, (x, y) => [40 + x * 60, 40 + y * 60, 200]);
const onBox = (value, more) => ({ value, with: { ...box, ...more } });

export const sceneCases = {
  shape: { value: 'torus', with: { ...box, src: null } },
  baseColor: onBox('#e2401c'),
  baseMap: onBox(pattern),
  normalMap: onBox(pattern),
  animation: { value: 'slide', with: model },
  alphaCutoff: { value: 0.5, with: model },
  drawOrder: { value: 'near far', with: model },
  materials: { value: 'far', with: model },
  yaw: onBox(50),
  pitch: onBox(50),
  zoom: onBox(0.5),
  fieldOfView: onBox(80),
  autoRotate: onBox(),
  autoRotateSpeed: onBox(-10, { 'auto-rotate': true }),
  cameraControls: { with: box, unseen: 'it waits for input, as in tests/subjects/model/controls.test.js' },
  lightDirection: onBox('1 -1 0'),
  lightColor: onBox('#e2401c'),
  lightIntensity: onBox(0.2),
  extrude: { value: 0.3, with: { src: null, shape: null, text: 'A' } },
  variant: { value: 'blue', with: model },
  expression: { value: 'blush', with: model },
  lighting: onBox('physical'),
  environment: onBox(pattern, { lighting: 'physical' }),
  exposure: onBox(0.3),
  groundShadow: onBox(1),
  ambientColor: onBox('#e2401c', { 'light-intensity': 0.2 }),
};
