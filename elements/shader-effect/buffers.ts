// A lazy chunk: running a shader's buffers before its image pass.
import { Feedback, type Frame, type Scope, type Uniforms } from '../../src/index.js';
import { warnOnce } from '../../src/kit.js';
import type { Bound, LiveInput, Moment } from './binding.js';
import { samplingOf } from './channels.js';
import type { Node } from './find-source.js';
import { bufferName, type Channel } from './project.js';
import type { RunPass } from './run-pass.js';
import type { Shader } from './shader.js';

export interface Buffers {
  /** They depend on their own past. */
  readonly feedsBack: boolean;
  /** The channel, if it names one of the buffers. */
  bind(channel: Channel): Bound | undefined;
  /** Gives the function that draws the buffers for a frame, and then the image. */
  join(passes: RunPass[], image: RunPass, uniforms: Uniforms, inputs: LiveInput[]): (frame: Frame) => void;
}

/** The state that each tag shows on the page, with the key that says what it is a state of. */
const onPage = new WeakMap<Element, { key: unknown[]; feedback: Feedback }>();

const PAST_THE_LIMIT =
  'its buffers are more than a minute from the time to show, which is past the limit of a replay. They go on from their last state.';

/** Gives a function that says whether any of these uniforms has changed since it was last called. */
function useChanges(scope: Scope, feedback: Feedback, uniforms: Uniforms, names: string[]): () => boolean {
  const last = scope.own(['buffer uniforms', feedback], () => ({ values: '' }));
  let revision = -1;
  return () => {
    if (revision === (revision = scope.revision)) return false;
    const values = names.map((name) => (uniforms[name] as { current?: unknown }).current).join(';');
    return last.values !== (last.values = values);
  };
}

export function useBuffers(scope: Scope, node: Node, { buffers, image }: Shader): Buffers {
  const { element } = node;
  const { exported } = scope.owner;
  const indexOf = (channel?: Channel): number => buffers.findIndex(({ name }) => name === bufferName(channel?.source));
  const read = [...buffers, image].flatMap(({ channels }) => channels);
  const mipmapped = buffers.map((_, n) =>
    read.some((each) => indexOf(each) === n && samplingOf(node, each, true).mipmaps),
  );
  // A pixel that is discarded keeps what it held.
  const feedsBack = buffers.some(
    ({ code, channels }, n) =>
      code.words.has('discard') ||
      channels.some((channel, slot) => code.inputs[`iChannel${slot}`] && indexOf(channel) >= n),
  );
  // The state lasts through any change but one to what the buffers are drawn from.
  const key = [
    `${mipmapped}`,
    ...buffers.flatMap(({ code, channels }) => [
      code,
      ...channels.flatMap((channel) =>
        channel ? [channel.source, JSON.stringify(samplingOf(node, channel, true))] : '',
      ),
    ]),
  ];
  const feedback = scope.own(['buffers', element, key], () => new Feedback(mipmapped));
  const shown = onPage.get(element);
  const original = exported && shown?.key.every((part, n) => part === key[n]) ? shown.feedback : undefined;
  if (!exported) onPage.set(element, { key, feedback });
  scope.gates.push(feedback);

  function join(passes: RunPass[], drawImage: RunPass, uniforms: Uniforms, inputs: LiveInput[]) {
    const moment = { width: 0, height: 0, time: 0, step: 0 };
    const drawBuffers = (at: Moment): void => passes.forEach((pass, n) => feedback.draw(n, (to) => pass(to, at)));
    const seen = (): void => inputs.forEach((input) => exported || input.seen());
    if (!feedsBack) {
      return (frame: Frame): void => {
        const { width, height } = frame;
        if (!feedback.intact || width !== feedback.width || height !== feedback.height) feedback.reset(width, height);
        drawBuffers(frame);
        drawImage(frame, frame);
        seen();
      };
    }
    const names = buffers.flatMap(({ code }) => code.declared.map(({ name }) => name));
    const changed = useChanges(scope, feedback, uniforms, names);
    let stepped = false;
    const run = {
      changed: false,
      live: false,
      original,
      skipping: () => warnOnce(element, PAST_THE_LIMIT),
      step(step: number, time: number) {
        // A press is new in one step only.
        if (stepped) seen();
        stepped = true;
        moment.step = step;
        moment.time = time;
        drawBuffers(moment);
      },
    };
    return (frame: Frame): void => {
      moment.width = frame.width;
      moment.height = frame.height;
      run.changed = changed();
      run.live = inputs.some((input) => input.used);
      stepped = false;
      if (!feedback.advance(frame, run)) scope.redraw();
      moment.step = feedback.count - 1;
      moment.time = feedback.time;
      drawImage(frame, moment);
      if (stepped || !frame.rate) seen();
    };
  }

  return {
    feedsBack,
    join,
    bind: (channel) =>
      indexOf(channel) < 0
        ? undefined
        : { texture: feedback.sampler(indexOf(channel), samplingOf(node, channel, true)) },
  };
}
