// One subject of each kind that users bring.

const file = (path) => new URL(path, import.meta.url).pathname;
const drawing = (content) => `<svg viewBox="0 0 48 48" style="display:block;width:12em;height:12em">${content}</svg>`;
const BOX = { style: 'width:12em;height:12em' };
const PHOTO = file('../../docs/media/picture.png');

const BELL = `<path d="M12 19a12 12 0 0 1 24 0c0 13 6 16 6 16H6s6-3 6-16M20 42a5 5 0 0 0 8 0" fill="none"
  stroke="currentColor" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>`;
const PEAK = `<path d="M24 4L46 43H2ZM24 23L17 36H31Z" fill="currentColor" fill-rule="evenodd"/>`;
const PETALS = `<path d="M24 24V3A21 21 0 0 1 45 24Z" fill="#ff9d00"/><path d="M24 24H45A21 21 0 0 1 24 45Z" fill="#12b5a5"/>
  <path d="M24 24V45H3V24Z" fill="#5b3df0"/><path d="M24 24H3A21 21 0 0 1 24 3Z" fill="#e8256d"/>
  <circle cx="24" cy="24" r="9" fill="#fff"/><circle cx="24" cy="24" r="5" fill="#1b1b24"/>`;
const CARD = `<div style="box-sizing:border-box;width:12em;height:9em;border:1px solid var(--line);border-radius:1.5em;
  background:var(--card);display:grid;place-items:center"><b style="font-size:3.5em">Buy</b></div>`;

/** Sizes are in `em`, of which a cell has 16. A subject that `fills` its rectangle is known by what is inside it. */
// prettier-ignore
export const subjects = [
  { name: 'stroked icon',      children: drawing(BELL) },
  { name: 'one-colour logo',   children: drawing(PEAK) },
  { name: 'multi-colour logo', children: drawing(PETALS) },
  { name: 'transparent PNG',   attributes: { ...BOX, src: file('files/badge.png') } },
  { name: 'logo on white',     attributes: { ...BOX, src: file('files/badge-white.jpg') }, fills: true },
  { name: 'photo',             attributes: { ...BOX, src: PHOTO, fit: 'cover' }, fills: true },
  { name: 'light text',        attributes: { style: 'font:400 8em/1.2 serif'  }, children: 'Be' },
  { name: 'bold text',         attributes: { style: 'font:800 8em/1.2 sans-serif'  }, children: 'Be' },
  { name: 'box',               children: CARD },
  { name: 'stylised model',    attributes: { ...BOX, src: file('../../docs/media/model.glb'), animation: 'none' } },
  { name: 'textured model',    attributes: { ...BOX, shape: 'torus', 'base-map': PHOTO, 'base-color': 'white', pitch: 45 } },
];
