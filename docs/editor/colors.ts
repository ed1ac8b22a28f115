// Swatches for one colour, and for a list of them.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { splitOutsideParentheses } from '../../src/params/color-list.js';
import { valueOf } from './fields.js';
import { iconButton, singleClick } from './icons.js';
import type { Control } from './row.js';

const FEWEST_COLORS = 2;
const MOST_COLORS = 10;

const painter = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** A colour input takes only `#rrggbb`. A shader's colour may be three or four numbers from 0 to 1. */
function asHex(color: string): string {
  painter.reset();
  painter.fillStyle = '#808080';
  painter.fillStyle = /^[\d.\s,]+$/.test(color)
    ? `color(srgb ${splitOutsideParentheses(color, /[\s,]/).slice(0, 3).join(' ')})`
    : color;
  painter.fillRect(0, 0, 1, 1);
  const channels = [...painter.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Reading a pixel back is slow, and each edit draws every swatch again. */
const hexes = new Map<string, string>();

export function swatch(label: string, color: string, set: (color: string) => void) {
  if (!hexes.has(color)) hexes.set(color, asHex(color));
  return html`<input
    type="color"
    class=${color ? '' : 'unset'}
    aria-label=${label}
    .value=${live(hexes.get(color)!)}
    @input=${(event: Event) => set(valueOf(event))}
  />`;
}

export function colorList({ id, row, set }: Control, colors: readonly string[]) {
  const replace = (at: number, count: number, added: string[], gesture?: string) =>
    set(colors.toSpliced(at, count, ...added).join(', '), gesture);
  const item = (color: string, i: number) => {
    const name = `colour ${i + 1} of ${row.attribute}`;
    return html`<li>
      ${swatch(name, color, (next) => replace(i, 1, [next], `${id} ${i}`))}
      ${iconButton('up', `Move ${name} forward`, () => replace(i - 1, 2, [color, colors[i - 1]]), i > 0)}
      ${iconButton(
        'remove',
        `Remove ${name}`,
        singleClick(() => replace(i, 1, [])),
        colors.length > FEWEST_COLORS,
      )}
    </li>`;
  };
  return html`<ol class="color-list">
    ${colors.map(item)}
    <li>
      ${iconButton('add', `Add a colour to ${row.attribute}`, () => replace(colors.length, 0, [colors[0]]), colors.length < MOST_COLORS)}
    </li>
  </ol>`;
}
