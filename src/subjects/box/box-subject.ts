import type { Scope } from '../../core/scope.js';
import { useBackground } from '../../media/css-background.js';
import { textureOf } from '../../media/pixels.js';
import { isWideColor, mayBeWide, useP3Bytes } from '../../media/wide-gamut.js';
import type { Css } from '../../params/param.js';
import { toSrgb } from '../../params/srgb.js';
import { defines } from '../../shading/defines.js';
import type { Layer, Stack } from '../../shading/stack.js';
import type { FlatSurface } from '../../shading/surface-pass.js';
import { emptyTraits } from '../../shading/traits.js';
import type { BoxContent } from '../content.js';
import type { Subject, SubjectTag } from '../subject.js';
import outlineGlsl from './box-outline.glsl';
import glsl from './box.glsl';
import ringVertex from './ring.glsl';

/** Effects are in proportion to a button's height, but no larger on a card than on a box of this many CSS pixels. */
const LARGEST_UNIT = 96;
/** The share of the unit over which the edge is rounded. */
const BEVEL = 1 / 6;

/** A CSS colour as it is encoded in the plan's colour space, with straight alpha. */
function encode(scope: Scope, css: Css, color: string): number[] {
  if (scope.layout.wideGamut) return Array.from(useP3Bytes(scope, color), (byte) => byte / 255);
  return css.color(color).map((part, i) => (i < 3 ? toSrgb(Math.min(part, 1)) : part));
}

/** The mean of some CSS colours, encoded and premultiplied. */
function paintOf(scope: Scope, css: Css, colors: string[]): number[] {
  const sum = [0, 0, 0, 0];
  for (const color of colors) {
    const rgba = encode(scope, css, color);
    rgba.forEach((part, i) => {
      sum[i] += ((i < 3 ? part : 1) * rgba[3]) / colors.length;
    });
  }
  return sum;
}

/** The lengths along the border, clockwise from where the top side leaves its left corner. */
function lengthsOf({ width, height, radii: { x, y } }: BoxContent): Record<string, number | number[]> {
  // A quarter of Ramanujan's circumference of an ellipse.
  const arcs = x.map((a, i) => (Math.PI / 4) * (3 * (a + y[i]) - Math.sqrt((3 * a + y[i]) * (a + 3 * y[i]))));
  const sides = [width - x[0] - x[1], height - y[1] - y[2], width - x[2] - x[3], height - y[3] - y[0]];
  const starts = [0];
  sides.forEach((side, i) => starts.push(starts[i] + side + arcs[(i + 1) % 4]));
  return { uArcs: arcs, uAround: starts.pop()! || 1, uSideStarts: starts };
}

/** It filters the paint, takes it away or moves an image in it, which laying colour over the browser's cannot do. */
const reworksPaint = ({ setup, stages }: Layer, { image }: BoxContent): boolean =>
  !!setup.translucent || stages.join() === 'finish' || (!!image && stages.includes('uv'));

function boxSurface(scope: Scope, stack: Stack, box: BoxContent, css: Css, unit: number): FlatSurface | undefined {
  const { layers } = stack;
  const { width, height, radii } = box;
  const ring = !stack.coarse && !stack.repainted && layers.every(({ setup }) => setup.rim !== undefined);
  const onTop = ring || box.opaque;
  const reworked = stack.repainted || layers.some((layer) => reworksPaint(layer, box));
  const overlay = onTop || (!!(box.image || box.native) && !reworked);
  const background = box.image && !overlay ? useBackground(scope, 'box', box.image, [width, height]) : null;
  if (background === undefined) return;
  scope.layout.paint = onTop ? 'over' : overlay ? 'backed' : 'replace';
  // The browser's own button has a hairline, whatever its computed border says.
  const { borders, borderColors } =
    box.native && !overlay ? { borders: [1, 1, 1, 1], borderColors: Array(4).fill('gray') } : box;
  const colors = [...box.fills, ...(borderColors ?? [])];
  // Under an overlay the browser paints the box itself.
  scope.layout.wideGamut ||= !overlay && mayBeWide(scope) && colors.some((color) => isWideColor(scope, color));
  const fill = paintOf(scope, css, box.fills);
  const even = new Set(borders.map((width, side) => `${width} ${borderColors?.[side]}`)).size === 1;
  const switches = { EVEN_BORDER: even, PAINTED: background, OVERLAY: overlay, REDRAWS_BORDER: overlay && !onTop };
  const hollow = new Float32Array(1);
  return {
    header: `${defines({ FLAT: true, RELIEF: true, ALONG: true, SUBJECT_BOX: true, ...switches })}${outlineGlsl}\n`,
    glsl,
    outline: ring ? { vertex: ringVertex, triangles: 8 } : undefined,
    uniforms: {
      ...lengthsOf(box),
      uBoxSize: [width, height],
      uRadiiX: radii.x,
      uRadiiY: radii.y,
      uBorders: borders,
      uBevel: unit * BEVEL,
      uFill: fill,
      uBackground: (background && textureOf(scope, background, { space: 'picture', mipmaps: false }))!,
      uPadded: box.padded,
      uBorderColors: borders.flatMap((_, side) =>
        borderColors ? paintOf(scope, css, [borderColors[side]]) : [0, 0, 0, 0],
      ),
      uHollow: hollow,
    },
    place({ box: { width: pixels } }) {
      const rim = layers.reduce((most, { setup }) => Math.max(most, setup.rim ?? 0), 0);
      // The corners of the hollow must lie that deep inside the roundest corner of the box.
      const radius = Math.max(rim, ...radii.x, ...radii.y);
      hollow[0] = Math.ceil(((radius - (radius - rim) * Math.SQRT1_2) * pixels) / width) + 1;
    },
  };
}

/** An element's rounded box. Its distances and its route are in closed form, so nothing is baked. */
export function boxSubject(scope: Scope, box: BoxContent, { css }: SubjectTag): Subject {
  const unit = Math.max(1, Math.min(box.width, box.height, LARGEST_UNIT));
  return {
    ...emptyTraits(scope.size),
    fillsBox: true,
    label: true,
    content: 'box',
    corners: box.radii.x.map((across, i) => Math.min(across, box.radii.y[i])),
    unit,
    surface: (stack) => boxSurface(scope, stack, box, css, unit),
  };
}
