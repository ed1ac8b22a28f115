// Every surface tag, bare and in each preset, keeps labels and text readable.
import { expect } from '@open-wc/testing';
import { screenshot } from '../support/commands.js';
import { contrast, LABEL, labelContrast, luminance, luminancesIn } from './contrast.js';
import { surfaceTags } from './grid.js';

// prettier-ignore
const PAINTS = [
  [28, 200, 138], [13, 202, 240], [255, 193, 7], [220, 53, 69], [79, 70, 229], [13, 110, 253],
  [253, 126, 20], [214, 51, 132], [108, 117, 125], [23, 23, 31], [246, 246, 248], [20, 83, 45],
];
const WHITE = [255, 255, 255];
const INK = [17, 17, 17];
const SHAPES = {
  button: 'padding:6px 10px;border-radius:6px',
  card: 'padding:15px;border-radius:10px;border:1px solid #8884',
};
/** One step of a byte changes a ratio by up to this share. */
const ROUNDING = 0.015;

/** Each paint is on a button and on a card, and has a light and a dark label. Light and dark pages take turns. */
const boxes = PAINTS.flatMap((paint, n) =>
  [WHITE, INK].map((label, i) => ({
    paint,
    label,
    shape: (n + i) % 2 ? 'card' : 'button',
    page: n % 4 < 2 ? WHITE : INK,
  })),
);
const headings = [
  { ink: INK, page: WHITE },
  { ink: WHITE, page: INK },
  { ink: [79, 70, 229], page: WHITE },
];

const cell = (tag, page, content) =>
  `<div style="display:grid;place-items:center;height:64px;overflow:hidden;background:rgb(${page})">
    <div><${tag} paused quality="fixed">${content}</${tag}></div></div>`;

function sheetOf(tag) {
  const cells = [
    ...boxes.map(({ paint, label, shape, page }) =>
      cell(tag, page, `<div style="${SHAPES[shape]};background:rgb(${paint});color:rgb(${label})">${LABEL}</div>`),
    ),
    ...headings.map(({ ink, page }) =>
      cell(tag, page, `<b style="font:800 40px sans-serif;color:rgb(${ink})">Big</b>`),
    ),
  ];
  return `<div style="display:grid;grid-template-columns:repeat(7,84px);font:12px/14px sans-serif">${cells.join('')}</div>`;
}

describe('contrast', function () {
  this.timeout(120_000);
  const sheet = document.createElement('div');
  sheet.style = 'position:fixed;left:0;top:0';
  /** For each heading, which pixels of its cell lie wholly within a letter. */
  let solid;
  const cellAt = (n) => sheet.firstElementChild.children[n];

  before(async () => {
    document.body.append(sheet);
    sheet.innerHTML = sheetOf('div');
    const image = await screenshot(sheet);
    solid = headings.map(({ ink }, n) =>
      luminancesIn(image, cellAt(boxes.length + n)).map((each) => each === luminance(ink)),
    );
  });
  after(() => sheet.remove());

  function* labelFaults(image) {
    for (const [n, { paint, label, shape }] of boxes.entries()) {
      const least = Math.min(4.5, contrast(luminance(paint), luminance(label)));
      const found = labelContrast(image, cellAt(n), label);
      if (found < least * (1 - ROUNDING))
        yield `${label} on a ${shape} of ${paint}: ${found.toFixed(2)} for ${least.toFixed(2)}`;
    }
  }

  function* headingFaults(image) {
    for (const [n, { ink, page }] of headings.entries()) {
      const letters = luminancesIn(image, cellAt(boxes.length + n)).filter((_, i) => solid[n][i]);
      const found = contrast(letters.reduce((sum, each) => sum + each) / letters.length, luminance(page));
      if (found < 3) yield `a heading of ${ink} on ${page}: ${found.toFixed(2)} on average`;
    }
  }

  for (const [tag, presets] of surfaceTags) {
    // A reveal is meant to take its subject away.
    if (tag === 'dissolve-reveal') continue;
    it(`holds under <${tag}>`, async () => {
      sheet.innerHTML = sheetOf(tag);
      const tags = [...sheet.querySelectorAll(tag)];
      const fills = customElements.get(tag).definition.kind === 'material';
      const faults = [];
      for (const preset of presets) {
        for (const start of preset ? [0.4] : [0.4, 9.3]) {
          // Each cell is at another time, so that one screenshot samples nine seconds.
          tags.forEach((each, n) => Object.assign(each, { preset: preset || null, currentTime: start + n * 0.33 }));
          await Promise.all(tags.map((each) => each.whenRendered()));
          const image = await screenshot(sheet);
          const found = [...labelFaults(image), ...(fills ? headingFaults(image) : [])];
          faults.push(...found.map((fault) => `${preset || 'bare'}: ${fault}`));
        }
      }
      if (faults.length) expect.fail(`${faults.length} faults\n${faults.slice(0, 12).join('\n')}`);
    });
  }
});
