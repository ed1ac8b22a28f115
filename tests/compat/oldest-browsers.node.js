// The library uses nothing that its oldest browsers lack, unless it does without it there.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { createProgram, inProject } from '../../docs/catalog/program.js';
import { newerApis } from './newer-apis.js';

const OLDEST = { chrome: '125', firefox: '128', safari: '17.5', safari_ios: '17.5' };

/** Newer APIs, or whole interfaces, that the library may use, and what it does where they are missing. */
const OPTIONAL = {
  'CanvasRenderingContext2D.imageSmoothingQuality': 'setting it does nothing',
  'CanvasRenderingContext2D.letterSpacing': 'letters are placed one by one',
  'CanvasRenderingContext2D.wordSpacing': 'letters are placed one by one',
  'CanvasRenderingContext2D.fontKerning': 'text is always kerned',
  'Element.computedStyleMap': 'no height counts as a percentage',
  'StylePropertyMapReadOnly.get': 'it comes only from computedStyleMap()',
  'Highlight.forEach': 'it comes only from CSS.highlights, which is then missing too',
  'Selection.getComposedRanges': "only the selection's plain ranges are read",
  'WebGL2RenderingContext.unpackColorSpace': 'pictures are uploaded as sRGB',
  'Element.currentCSSZoom': 'it counts as 1',
  'HTMLVideoElement.requestVideoFrameCallback': "frames are told apart by the video's time",
  'PointerEvent.getCoalescedEvents': 'only the event itself is read',
  'ResizeObserverEntry.devicePixelContentBoxSize': 'the CSS size is rounded',
  requestIdleCallback: 'a timer is used',
  ImageDecoder: 'an animated AVIF file shows its first frame',
  ImageTrack: 'it comes only from an ImageDecoder',
  ImageTrackList: 'it comes only from an ImageDecoder',
  'VideoFrame.close': 'it comes only from an ImageDecoder',
  Touch: 'no such event fires',
  TouchEvent: 'no such event fires',
};

test('every API that the library needs is in the oldest browsers', () => {
  const needed = newerApis(createProgram(), OLDEST).filter(({ api }) => !OPTIONAL[api] && !OPTIONAL[api.split('.')[0]]);
  const lines = needed.map(({ api, missingIn, place }) => `${place}: ${api} is missing in ${missingIn.join(', ')}`);
  assert.deepEqual(
    lines,
    [],
    `Do without these where they are missing, and then list them in OPTIONAL:\n${lines.join('\n')}`,
  );
});

test('the check finds globals, members, statics and destructured members', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'compat-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'sample.ts');
  writeFileSync(
    file,
    `declare const context: CanvasRenderingContext2D;
    context.letterSpacing = context.font;
    requestIdleCallback(() => URL.parse('a') ?? new URL('b'));
    const { currentCSSZoom, id } = document.body;
    new Float32Array(2).toSorted().values().toArray();`,
  );
  const program = ts.createProgram([file], { target: ts.ScriptTarget.ESNext, types: [] });
  assert.deepEqual(
    newerApis(program, OLDEST).map(({ api }) => api),
    [
      'CanvasRenderingContext2D.letterSpacing',
      'requestIdleCallback',
      'URL.parse',
      'Element.currentCSSZoom',
      'Iterator.toArray',
    ],
  );
});

test('the manual states the same versions', () => {
  const stated = `Chrome and Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox} and Safari ${OLDEST.safari}`;
  assert.ok(readFileSync(inProject('docs/guides/browsers.md'), 'utf8').includes(stated), stated);
});
