// Draws the lines, shadows and outline of text that moves, which the browser would leave behind.
import { transformTo } from './draw-lettering.js';
import type { Run, Trim } from './lettering.js';
import { grown, placeEdges, unionOf, type Edges } from './slices.js';
import { drawSpaced } from './spacing.js';

/** A canvas draws a shadow alone when the text that casts it lies this far outside. */
const FAR = 20_000;
const DASHES: Record<string, number[]> = { dotted: [1, 1], dashed: [3, 2] };

/** All that the trim paints, for glyphs with this ink whose lines run from `from` to `to` along the baseline. */
export function trimEdges(run: Run, ink: Edges, from: number, to: number): Edges {
  const { lines, shadows, stroke } = run.trim!;
  const outlined = grown(ink, stroke?.width ?? 0);
  return unionOf([
    outlined,
    ...lines.map(({ top, thickness }) => placeEdges(run, [from, top - thickness, to, top + 4 * thickness])),
    ...shadows.map(({ x, y, blur }) => grown(outlined, Math.max(Math.abs(x), Math.abs(y)) + 1.3 * blur)),
  ]);
}

function drawLine(context: CanvasRenderingContext2D, line: Trim['lines'][0], from: number, to: number): void {
  const { top, thickness, color, style } = line;
  const middle = top + thickness / 2;
  context.beginPath();
  if (style === 'wavy') {
    // Whole waves, so that the line goes on evenly under the next word.
    const waves = Math.max(1, Math.round((to - from) / (5 * thickness + 3)));
    for (let step = 0; step <= 12 * waves; step++)
      context.lineTo(
        from + ((to - from) * step) / (12 * waves),
        middle + thickness * (1 + Math.sin((step * Math.PI) / 6)),
      );
  } else {
    for (const y of style === 'double' ? [middle, middle + 2 * thickness] : [middle]) {
      context.moveTo(from, y);
      context.lineTo(to, y);
    }
  }
  context.setLineDash((DASHES[style] ?? []).map((length) => length * thickness));
  Object.assign(context, { strokeStyle: color, lineWidth: thickness }).stroke();
  context.setLineDash([]);
}

/** Draws into an empty part of a canvas. The context has the run's type, and is clipped to that part. */
export function drawTrim(context: CanvasRenderingContext2D, run: Run, from: number, to: number): void {
  const { lines, shadows, stroke } = run.trim!;
  const { zoom } = run.type;
  const strokeGlyphs = (width: number, color: string): void => {
    transformTo(context, run, zoom);
    Object.assign(context, { strokeStyle: color, lineWidth: width / zoom });
    drawSpaced(context, run.text, 'strokeText');
  };
  context.globalAlpha = run.opacity;
  for (const line of lines) {
    transformTo(context, run, 1);
    drawLine(context, line, from, to);
    if (!line.skipsInk) continue;
    context.globalCompositeOperation = 'destination-out';
    strokeGlyphs(2 * Math.min(line.thickness, line.top), 'black');
    context.globalCompositeOperation = 'source-over';
  }
  if (stroke) strokeGlyphs(stroke.width, stroke.color);
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: 'black' });
  for (const { x, y, blur, color } of shadows) {
    Object.assign(context, { shadowColor: color, shadowBlur: blur, shadowOffsetX: FAR + x, shadowOffsetY: y });
    transformTo(context, { ...run, x: run.x - FAR }, zoom);
    drawSpaced(context, run.text);
  }
}
