// The compiler's complaints, by the layer and the pass that each is about.
import type { Layer } from './design.js';
import type { LineError } from './panels/code-box.js';
import { stage, store } from './session.js';
import { passesOf, runsGlsl, sourceOf, type Pass } from './shader.js';

interface Complaint extends LineError {
  readonly pass: string;
  /** The start of the line itself. */
  readonly quote: string;
}

/** `line 3: …`, after the name of its pass unless that is the image, and then the line. */
const COMPLAINT = /(?:\b(buffer-[a-d]|common)\W+)?\bline (\d+): (.*)(?:\n {4}(.*))?/g;

const complaints = (): Complaint[] =>
  stage.problems
    .flatMap((problem) => [...problem.matchAll(COMPLAINT)])
    .map(([, pass = 'image', line, message, quote = '']) => ({ pass, line: +line, message, quote }));

/** The image's text can hold other passes too, after a `#pragma pass`. */
const passIn = (layer: Layer, { pass }: Complaint): Pass => passesOf(layer).find((name) => name === pass) ?? 'image';

function hasLine(layer: Layer, complaint: Complaint): boolean {
  const lines = sourceOf(layer, passIn(layer, complaint)).split('\n');
  return !!lines[complaint.line - 1]?.trim().startsWith(complaint.quote);
}

/** An error comes from the outermost tag, so the line that it quotes tells whose it is. If no layer has that, all may. */
export function errorsIn(layer: Layer): (LineError & { pass: Pass })[] {
  if (!runsGlsl(layer.tag)) return [];
  const shaders = store.state.layers.filter(({ tag }) => runsGlsl(tag));
  return complaints()
    .filter((complaint) => hasLine(layer, complaint) || !shaders.some((other) => hasLine(other, complaint)))
    .map((complaint) => ({ ...complaint, pass: passIn(layer, complaint) }));
}
