// The dialog that saves the picture as a still or a clip.
import { html, nothing, render } from 'lit';
import type { EffectElement } from 'shader-elements';
import { options, valueOf } from '../../editor/fields.js';
import { download } from '../../editor/files.js';
import { BACKDROPS } from '../../editor/markup.js';
import { MOST_SECONDS, recordClip, recordStill, wholeCycle } from '../record.js';
import { backdrop, stage } from '../session.js';

const FORMATS = { gif: 'GIF', apng: 'Animated PNG', mp4: 'MP4 video', webm: 'WebM video', png: 'PNG still' };
type Format = keyof typeof FORMATS;

const LEAST_WIDTH = 16;
const MOST_WIDTH = 4096;

interface Choices {
  format: Format;
  width: number;
  duration: number;
  fps: number;
  loop: boolean;
  /** Until the user has chosen, a still is and a clip is not. */
  transparent?: boolean;
}

interface State extends Choices {
  /** A frame of the file, and its height over its width. */
  sample?: { url: string; shape: number };
  progress?: number;
  problem?: string;
}

const dialog = Object.assign(document.createElement('dialog'), { className: 'export', ariaLabel: 'Export' });

const isVideo = (format: Format): boolean => format === 'mp4' || format === 'webm';

const isTransparent = ({ format, transparent }: Choices): boolean =>
  !isVideo(format) && (transparent ?? format === 'png');

/** H.264 takes only even sides. */
function sizeOf({ format, width }: Choices, shape: number) {
  const fitted = (side: number) => (format === 'mp4' ? side + (side % 2) : side);
  return { width: fitted(width), height: fitted(Math.max(1, Math.round(width * shape))) };
}

function summary(state: State): string {
  if (!state.sample || !state.width) return '';
  const { width, height } = sizeOf(state, state.sample.shape);
  const frames = state.format === 'png' ? 1 : Math.round(state.duration * state.fps);
  const ground = isTransparent(state) ? 'transparent' : `on the ${backdrop()} backdrop`;
  return `${width} × ${height} pixels, ${frames} ${frames === 1 ? 'frame' : 'frames'}, ${ground}`;
}

async function takeSample(tag: EffectElement, width: number): Promise<NonNullable<State['sample']>> {
  const png = await recordStill(tag, { width });
  const bitmap = await createImageBitmap(png);
  const shape = bitmap.height / bitmap.width;
  bitmap.close();
  return { url: URL.createObjectURL(png), shape };
}

function fields(state: State, update: (changes: Partial<State>) => void) {
  const { format } = state;
  const number = (label: string, name: 'width' | 'duration' | 'fps', min: number, max: number, step = '1') =>
    html`<label
      >${label}<input
        type="number"
        name=${name}
        value=${state[name]}
        min=${min}
        max=${max}
        step=${step}
        required
        @input=${(event: Event) => update({ [name]: Number(valueOf(event)) })}
    /></label>`;
  const flag = (label: string, name: 'loop' | 'transparent', isOn: boolean) =>
    html`<label
      >${label}<input
        type="checkbox"
        role="switch"
        name=${name}
        .checked=${isOn}
        @change=${() => update({ [name]: !isOn })}
    /></label>`;
  const timing = [
    number('Seconds', 'duration', 0.1, MOST_SECONDS, 'any'),
    number('Frames a second', 'fps', 1, format === 'gif' ? 50 : 60),
    flag('Loop with no seam', 'loop', state.loop),
  ];
  return html`<label
      >Format<select name="format" @change=${(event: Event) => update({ format: valueOf(event) as Format })}>
        ${options(FORMATS, format)}
      </select></label
    >
    ${number('Width in pixels', 'width', LEAST_WIDTH, MOST_WIDTH)} ${format === 'png' ? nothing : timing}
    ${isVideo(format) ? nothing : flag('Transparent', 'transparent', isTransparent(state))}`;
}

function samplePicture(state: State) {
  const ground = isTransparent(state) ? nothing : `background: ${BACKDROPS[backdrop()].background}`;
  return html`<figure>
    <div>
      ${state.sample ? html`<img src=${state.sample.url} alt="A frame of the file" style=${ground} />` : nothing}
    </div>
    <figcaption>${summary(state)}</figcaption>
  </figure>`;
}

/** A file of a subject that has failed would be blank, or show something else. */
function refusal(): string | undefined {
  const [firstLine] = stage.problems[0]?.split('\n') ?? [];
  return firstLine && `Nothing can be exported until this is mended: ${firstLine}`;
}

export function openExport(): void {
  const [tag] = stage.tags;
  if (!tag) return;
  const closed = new AbortController();
  const { signal } = closed;
  const width = Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, tag.offsetWidth || 300));
  const state: State = { format: 'gif', width, duration: wholeCycle(tag), fps: 25, loop: true, problem: refusal() };
  const sampled = state.problem ? undefined : takeSample(tag, width);

  function update(changes?: Partial<State>): void {
    Object.assign(state, changes);
    if (!signal.aborted) render(form(), dialog);
  }

  const fail = (error: unknown) => update({ progress: undefined, problem: (error as Error).message });

  async function save(choices: Choices, shape: number): Promise<void> {
    const { format, duration, fps, loop } = choices;
    const size = sizeOf(choices, shape);
    const background = isTransparent(choices) ? undefined : BACKDROPS[backdrop()].background;
    const onProgress = (progress: number) => update({ progress });
    const blob = await (format === 'png'
      ? recordStill(tag, size, background)
      : recordClip(tag, { ...size, format, duration, fps, loop, background, signal, onProgress }));
    // A still cannot be stopped half way, so a cancelled one is dropped here.
    if (signal.aborted) return;
    download(blob, `${tag.localName}.${format === 'apng' ? 'png' : format}`);
    dialog.close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!sampled || state.progress !== undefined) return;
    const choices = { ...state };
    update({ progress: 0, problem: '' });
    sampled.then(({ shape }) => (signal.aborted ? undefined : save(choices, shape))).catch(fail);
  }

  function cancel(): void {
    closed.abort();
    dialog.close();
  }

  const form = ({ progress, problem } = state) =>
    html`<form @submit=${submit}>
      <h2>Export</h2>
      ${sampled ? [samplePicture(state), fields(state, update)] : nothing}
      ${progress === undefined ? nothing : html`<progress aria-label="Frames written" value=${progress}></progress>`}
      ${problem ? html`<p role="alert">${problem}</p>` : nothing}
      <footer>
        <button class="button" type="button" @click=${cancel}>Cancel</button>
        <button class="button primary" aria-disabled=${!sampled || progress !== undefined}>Export</button>
      </footer>
    </form>`;

  sampled?.then((sample) => update({ sample }), fail);
  signal.addEventListener('abort', () => sampled?.then(({ url }) => URL.revokeObjectURL(url), fail));
  // The event comes a task late, so one from the time before may find the dialog open again.
  dialog.addEventListener('close', () => dialog.open || closed.abort(), { signal });
  render(nothing, document.body.appendChild(dialog));
  update();
  dialog.showModal();
}
