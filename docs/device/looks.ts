// Draws a tag's presets as the reference pictures have them, and compares the two.
import { decode } from 'fast-png';
import type { EffectElement } from 'shader-elements';
import { cut, differingShare, MOST_DIFFERING, withChannels } from '../../tests/references/compare.js';
import { cellMarkup, presetCells, SIDE } from '../../tests/references/sheet.js';
import { onSite } from '../site/client/site-root.js';

export interface Look {
  name: string;
  verdict: 'same' | 'close' | 'different';
  /** The share of its pixels that differ by the tests' own measure. */
  share: number;
  drawn: ImageData;
  reference: ImageData;
}

/** Graphics cards round and filter in their own ways. Within this OKLab distance for this share of pixels is `close`. */
const CLOSE = { threshold: 0.1, share: 0.02 };

/** These draw with a font of the device, so they rightly differ. */
const WITH_SYSTEM_FONT = ['half-tone preset terminal'];

async function fetchReference(tag: string) {
  const response = await fetch(onSite(`references/${tag}.png`));
  if (!response.ok) throw new Error(`its reference picture did not load (${response.status})`);
  const image = decode(await response.arrayBuffer());
  return { ...withChannels(image, 4), cells: JSON.parse(image.text.cells) };
}

/** A page cannot take a screenshot of itself, so this copies the tag's canvas to where the cell shows it. */
function pictureOf(cell: HTMLElement, tag: Element): ImageData {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = getComputedStyle(cell).backgroundColor;
  context.fillRect(0, 0, SIDE, SIDE);
  const canvas = tag.shadowRoot!.querySelector('canvas');
  if (canvas?.width) {
    const style = getComputedStyle(canvas);
    const crop = canvas.style.getPropertyValue('object-view-box').match(/[\d.]+(?=px)/g);
    const [x, y, width, height] = crop?.map(Number) ?? [0, 0, canvas.width, canvas.height];
    const origin = cell.getBoundingClientRect();
    const box = canvas.getBoundingClientRect();
    const place = [box.x - origin.x, box.y - origin.y, box.width, box.height].map(Math.round);
    context.imageSmoothingEnabled = style.imageRendering === 'auto';
    context.drawImage(canvas, x, y, width, height, place[0], place[1], place[2], place[3]);
  }
  return context.getImageData(0, 0, SIDE, SIDE);
}

function compare(name: string, drawn: ImageData, reference: ImageData): Look {
  const share = differingShare(drawn, reference);
  const isClose = differingShare(drawn, reference, CLOSE.threshold) <= CLOSE.share;
  const otherwise = isClose ? 'close' : 'different';
  return { name, verdict: share <= MOST_DIFFERING ? 'same' : otherwise, share, drawn, reference };
}

/**
 * Adds a page to `parent` whose copy of the library takes the screen's pixel ratio for 1, as the references have it.
 * At another ratio, pixel grids and fine patterns rightly come out otherwise. Resolves to that page's body.
 */
export async function openPlainPage(parent: HTMLElement): Promise<HTMLElement> {
  const frame = Object.assign(document.createElement('iframe'), { title: 'The presets', tabIndex: -1 });
  frame.srcdoc = `<!doctype html>
    <script>
      window.devicePixelRatio = 1;
      delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
    </script>
    <script type="module" src="${onSite('dist/shader-elements.js')}"></script>
    <body style="margin: 0; overflow: hidden; display: flex; flex-wrap: wrap; background: #0c0c12; color: #aaa;
      font: 10px sans-serif">`;
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve);
    parent.append(frame);
  });
  return frame.contentDocument!.body;
}

/** Draws in `stage`, which is the body of such a page. */
export async function compareLooks(stage: HTMLElement, tag: string): Promise<Look[]> {
  const sheet = await fetchReference(tag);
  const cells = presetCells(tag, onSite('media/')).filter(({ name }) => !WITH_SYSTEM_FONT.includes(`${tag} ${name}`));
  stage.innerHTML = cells.map((cell) => cellMarkup(tag, cell, {})).join('');
  await Promise.all([...stage.querySelectorAll('img')].map((image) => image.decode()));
  await Promise.all([...stage.querySelectorAll<EffectElement>(tag)].map((each) => each.whenRendered()));
  await new Promise(requestAnimationFrame);
  return [...stage.querySelectorAll<HTMLElement>('[data-cell]')].map((cell) => {
    const name = cell.dataset.cell!;
    const reference = new ImageData(cut(sheet, sheet.cells[name]).data, SIDE);
    return compare(name.replace('preset ', ''), pictureOf(cell, cell.querySelector(tag)!), reference);
  });
}
