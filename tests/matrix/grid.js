// The matrix as a page: a row for each look of a tag, and a column for each subject.
import * as library from 'shader-elements';
import { subjects } from './subjects.js';

/** Every built-in tag that works on a subject, as `[name, presets]`. The empty preset is the bare tag. */
export const surfaceTags = Object.values(library).flatMap((value) =>
  value?.definition && 'src' in value.params && 'shape' in value.params
    ? [[customElements.getName(value), ['', ...value.params.preset.choices]]]
    : [],
);

// prettier-ignore
export const pages = {
  light: 'background:#fff;color:#16161d;--card:#f3f3f6;--line:#d4d4dc',
  dark:  'background:#0c0c12;color:#fff;--card:#1a1a24;--line:#34343f',
};

function cell(tag, preset, { attributes, children = '' }, side) {
  const all = { paused: '', quality: 'fixed', preset, ...attributes };
  const written = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<div style="width:${side}px;height:${side}px;font-size:${side / 16}px;overflow:hidden;display:grid;place-items:center">
    <div><${tag} ${written.join(' ')}>${children}</${tag}></div></div>`;
}

/** Markup for rows of `[tag, preset]`, in square cells of `side` pixels. */
export const grid = (rows, side) =>
  `<div style="display:grid;grid-template-columns:repeat(${subjects.length},${side}px);width:max-content;font-family:sans-serif">
    ${rows.flatMap(([tag, preset]) => subjects.map((subject) => cell(tag, preset, subject, side))).join('')}</div>`;

/** Draws every tag under `root` at one time. */
export function drawAt(root, currentTime) {
  const tags = [...root.querySelectorAll('[paused]')];
  return Promise.all(tags.map((tag) => Object.assign(tag, { currentTime }).whenRendered()));
}

/** The row of a tag that changes nothing. */
export const PLAIN = ['uv-transform', ''];
