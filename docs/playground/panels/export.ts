// The dialog that saves the picture as a still or a clip.
import { html, nothing, render } from 'lit';
import { exportClip, type ClipOptions, type EffectElement } from 'shader-elements';
import { options, valueOf } from '../../editor/fields.js';
import { download } from '../../editor/files.js';
import { BACKDROPS } from '../../editor/markup.js';
import { backdrop, stage, store } from '../session.js';
import { timeNow } from './preview.js';

const FORMATS = { gif: 'GIF', apng: 'Animated PNG', mp4: 'MP4 video', webm: 'WebM video', png: 'PNG still' };
type Format = keyof typeof FORMATS;

const DEFAULT_SECONDS = 4;

const dialog = Object.assign(document.createElement('dialog'), { className: 'export', ariaLabel: 'Export' });

const numberField = (label: string, name: string, value: number, min: number, max: number, step: number | 'any' = 1) =>
  html`<label
    >${label}<input type="number" name=${name} value=${value} min=${min} max=${max} step=${step} required
  /></label>`;

const switchField = (label: string, name: string, checked = false) =>
  html`<label>${label}<input type="checkbox" role="switch" name=${name} ?checked=${checked} /></label>`;

/** In a clip of several tags, one that is paused would stand still. */
async function unpaused(action: () => Promise<Blob>): Promise<Blob> {
  const held = stage.tags.filter((tag) => tag.hasAttribute('paused'));
  for (const tag of held) tag.play();
  try {
    return await action();
  } finally {
    for (const tag of held) {
      tag.pause();
      tag.setAttribute('current-time', tag.getAttribute('current-time') ?? '0');
    }
  }
}

/** A clip starts where the picture is held, or else at time 0. */
function record(tag: EffectElement, format: Format, fields: FormData, more: ClipOptions): Promise<Blob> {
  const [across, duration, fps] = ['width', 'duration', 'fps'].map((name) => Number(fields.get(name)));
  // H.264 takes only even sides.
  const width = format === 'mp4' ? across + (across % 2) : across;
  const start = parseFloat(`${store.state.shared['current-time']}`) || 0;
  // A layer has no box, and a tag that shows on top has one.
  const isGroup = stage.tags.slice(1).some(({ offsetWidth }) => offsetWidth);
  const group = tag.parentElement!;
  if (format === 'png')
    return isGroup
      ? exportClip(group, { format: 'apng', width, start: timeNow(), duration: 1, fps: 1, ...more })
      : tag.toBlob({ width });
  const background = fields.has('transparent') ? undefined : BACKDROPS[backdrop()].background;
  const clip = { format, width, duration, fps, start, background, loop: fields.has('loop'), ...more };
  return isGroup ? unpaused(() => exportClip(group, clip)) : exportClip(tag, clip);
}

export function openExport(): void {
  const [tag] = stage.tags;
  if (!tag) return;
  const closed = new AbortController();
  const { signal } = closed;
  const state: { format: Format; progress?: number; problem?: string } = { format: 'gif' };
  const update = (changes?: Partial<typeof state>) =>
    signal.aborted || render(form(Object.assign(state, changes)), dialog);
  const width = Math.max(16, Math.min(4096, tag.offsetWidth || 300));
  const seconds = (tag as { period?: number }).period || DEFAULT_SECONDS;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (state.progress !== undefined) return;
    const { format } = state;
    const fields = new FormData(event.target as HTMLFormElement);
    update({ progress: 0, problem: '' });
    try {
      const blob = await record(tag, format, fields, { signal, onProgress: (progress) => update({ progress }) });
      // A still cannot be stopped half way, so a cancelled one is dropped here.
      if (signal.aborted) return;
      download(blob, `${tag.localName}.${format === 'apng' ? 'png' : format}`);
      dialog.close();
    } catch (error) {
      update({ progress: undefined, problem: (error as Error).message });
    }
  }

  const cancel = () => (closed.abort(), dialog.close());

  const form = ({ format, progress, problem }: typeof state) =>
    html`<form @submit=${submit}>
      <h2>Export</h2>
      <label
        >Format<select name="format" @change=${(event: Event) => update({ format: valueOf(event) as Format })}>
          ${options(FORMATS, format)}
        </select></label
      >
      ${numberField('Width in pixels', 'width', width, 16, 4096)}
      ${
        format === 'png'
          ? nothing
          : [
              numberField('Seconds', 'duration', seconds, 0.1, 60, 'any'),
              numberField('Frames a second', 'fps', 25, 1, format === 'gif' ? 50 : 60),
              switchField('Loop with no seam', 'loop', true),
            ]
      }
      ${format === 'gif' || format === 'apng' ? switchField('Transparent', 'transparent') : nothing}
      ${progress === undefined ? nothing : html`<progress aria-label="Frames written" value=${progress}></progress>`}
      ${problem ? html`<p role="alert">${problem}</p>` : nothing}
      <footer>
        <button class="button" type="button" @click=${cancel}>Cancel</button>
        <button class="button primary" aria-disabled=${progress !== undefined}>Export</button>
      </footer>
    </form>`;

  dialog.addEventListener('close', () => closed.abort(), { once: true });
  render(nothing, document.body.appendChild(dialog));
  update();
  dialog.showModal();
}
