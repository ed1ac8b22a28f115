// What a tag's reference sheet shows, as markup. It runs in a page, and the site's device check uses it too.

/** The side of a cell, and the height of the name under it, in CSS pixels. */
export const SIDE = 96;
const CAPTION = 16;
const COLUMNS = 6;

/** The time that a cell shows, in seconds, and an earlier one for tags and presets that have ended by then. */
const TIME = 1.3;
const EARLY = { 'letter-motion': 0.3, 'pixel-particles slash': 0.2, 'pixel-particles explosion': 0.3 };

const file = (path) => new URL(path, import.meta.url).href;
const FONT = file('../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2');
const MEDIA = file('../../docs/media/');

const PAGES = {
  dark: 'background:#0c0c12;color:#fff;--card:#23232f;--line:#44444f',
  light: 'background:#fff;color:#16161d;--card:#f3f3f6;--line:#d4d4dc',
};

const HEADING = '<h2 style="margin:0;font:800 44px/1.2 Reference">Big</h2>';
const CARD = `<div style="box-sizing:border-box;width:76px;height:56px;border:1px solid var(--line);border-radius:10px;
  background:var(--card);display:grid;place-items:center;font:700 20px Reference">Buy</div>`;
const LOGO = `<svg viewBox="0 0 48 48" style="display:block;width:72px;height:72px">
  <path d="M24 24V3A21 21 0 0 1 45 24Z" fill="#ff9d00"/><path d="M24 24H45A21 21 0 0 1 24 45Z" fill="#12b5a5"/>
  <path d="M24 24V45H3V24Z" fill="#5b3df0"/><path d="M24 24H3A21 21 0 0 1 24 3Z" fill="#e8256d"/>
  <circle cx="24" cy="24" r="7" fill="#fff"/></svg>`;
const image = (src) => `<img src="${src}" alt="" style="display:block;width:80px;height:80px;object-fit:cover">`;

const SUBJECTS = [
  { name: 'heading', children: HEADING },
  { name: 'card', children: CARD },
  { name: 'logo', children: LOGO },
  { name: 'photo', children: image(`${MEDIA}picture.png`) },
  { name: 'heading, light', children: HEADING, page: 'light' },
  { name: 'card, light', children: CARD, page: 'light' },
];

/** Tags that show nothing by themselves. They bring their own images, and so take no subject. */
const OWN_CONTENT = {
  'image-transition': { attributes: { progress: 0.45 }, images: ['picture.png', 'dunes.webp'] },
};

/** The names of the tags that draw, among a module's exports. */
export const tagsOf = (library) =>
  Object.values(library).flatMap((value) => (value?.definition ? [`${customElements.getName(value)}`] : []));

/** The tag bare and in each preset, on its stand-in. `media` is the URL of the folder of sample pictures. */
export function presetCells(tag, media) {
  const own = OWN_CONTENT[tag];
  return ['', ...customElements.get(tag).params.preset.choices].map((preset) => ({
    name: preset ? `preset ${preset}` : 'bare',
    attributes: {
      preset,
      'current-time': EARLY[`${tag} ${preset}`] ?? EARLY[tag] ?? TIME,
      style: 'width:88px;height:88px',
      ...own?.attributes,
    },
    children: own?.images.map((name) => image(media + name)).join(''),
  }));
}

/** `changes` are more attributes for the tag. */
export function cellMarkup(tag, { name, attributes, children = '', page = 'dark' }, changes) {
  const all = { paused: '', 'current-time': EARLY[tag] ?? TIME, quality: 'fixed', ...attributes, ...changes };
  const written = Object.entries(all).map(([attribute, value]) => `${attribute}="${value}"`);
  return `<div style="width:${SIDE}px">
    <div data-cell="${name}" style="height:${SIDE}px;overflow:hidden;display:grid;place-content:center;${PAGES[page]}">
      <div style="display:grid"><${tag} ${written.join(' ')}>${children}</${tag}></div>
    </div>
    <div style="height:${CAPTION}px;overflow:hidden;text-align:center">${name.replace('preset ', '')}</div>
  </div>`;
}

let font;

/**
 * Fills `parent` with a tag's sheet and waits until it is drawn. `changes` are more attributes for every cell.
 * Resolves to the sheet's size, and to each cell's box by its name.
 */
export async function drawSheet(parent, tag, changes = {}) {
  font ??= new FontFace('Reference', `url(${FONT})`, { weight: '100 900' }).load();
  document.fonts.add(await font);
  const cells = [...presetCells(tag, MEDIA), ...(OWN_CONTENT[tag] ? [] : SUBJECTS)];
  parent.innerHTML = `<div style="display:grid;grid-template-columns:repeat(${COLUMNS},${SIDE}px);width:max-content;
    background:#0c0c12;color:#aaa;font:10px/${CAPTION}px Reference">${cells.map((cell) => cellMarkup(tag, cell, changes)).join('')}</div>`;
  await Promise.all([...parent.querySelectorAll('img')].map((each) => each.decode()));
  await Promise.all([...parent.querySelectorAll(tag)].map((each) => each.whenRendered()));
  await new Promise(requestAnimationFrame);

  const sheet = parent.firstElementChild.getBoundingClientRect();
  const boxes = [...parent.querySelectorAll('[data-cell]')].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [cell.dataset.cell, { x: x - sheet.x, y: y - sheet.y, width, height }];
  });
  return { width: sheet.width, height: sheet.height, cells: Object.fromEntries(boxes) };
}
