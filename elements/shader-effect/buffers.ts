// Running a shader's buffers before its image pass.
import { simulation, type Frame, type Scope, type Simulation, type Uniforms } from '../../src/index.js';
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
const onPage = new WeakMap<Element, { key: unknown[]; state: Simulation }>();

const PAST_THE_LIMIT =
  'its buffers are more than a minute from the time to show, which is past the limit of a replay. They go on from their last state.';

/** The functions of GLSL that filter what they read. */
const FILTERING = /^texture(?!Size$)/;

/** Gives a function that writes out the values of these uniforms. */
function useValues(scope: Scope, uniforms: Uniforms, names: string[]): () => string {
  let revision = -1;
  let values = '';
  return () => {
    if (revision !== scope.revision)
      values = names.map((name) => (uniforms[name] as { current?: unknown }).current).join(';');
    revision = scope.revision;
    return values;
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
  const state = simulation(scope, {
    key: ['buffers', element, key],
    buffers: mipmapped.map((mipmaps) => ({ mipmaps })),
  });
  const shown = onPage.get(element);
  const original = exported && shown?.key.every((part, n) => part === key[n]) ? shown.state : undefined;
  if (!exported) onPage.set(element, { key, state });

  function join(passes: RunPass[], drawImage: RunPass, uniforms: Uniforms, inputs: LiveInput[]) {
    const moment = { width: 0, height: 0, time: 0, step: 0 };
    const drawBuffers = (at: Moment): void => passes.forEach((pass, n) => state.draw(n, (to) => pass(to, at)));
    const seen = (): void => inputs.forEach((input) => exported || input.seen());
    if (!feedsBack) {
      return (frame: Frame): void => {
        if (!state.intact || !state.fits(frame)) state.reset(frame);
        drawBuffers(frame);
        drawImage(frame, frame);
        seen();
      };
    }
    const names = buffers.flatMap(({ code }) => code.declared.map(({ name }) => name));
    const values = useValues(scope, uniforms, names);
    let stepped = false;
    const run = {
      values: '',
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
      run.values = values();
      run.live = inputs.some((input) => input.used);
      stepped = false;
      state.advance(frame, run);
      moment.step = state.count - 1;
      moment.time = state.time;
      drawImage(frame, moment);
      if (stepped || !frame.rate) seen();
    };
  }

  function bind(channel: Channel): Bound | undefined {
    const index = indexOf(channel);
    if (index < 0) return;
    const sampling = samplingOf(node, channel, true);
    const { code } = [...buffers, image].find(({ channels }) => channels.includes(channel))!;
    // A pass that only fetches texels gets all 32 bits, also on a device that filters no more than 16.
    const filters = sampling.mipmaps || [...code.words].some((word) => FILTERING.test(word));
    return { texture: state.sampler(index, filters ? sampling : { ...sampling, nearest: true }) };
  }

  return { feedsBack, join, bind };
}
