// Plain inputs, which show the value in force.
import { html, noChange, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { keepFile, type StoredFile } from './files.js';
import { isGltf, wholeGltf } from './gltf-files.js';
import { icon, iconButton } from './icons.js';
import type { Backdrop } from './markup.js';
import { notify, notifyOf } from './messages.js';
import { redraw } from './redraw.js';

/** The id of the box whose text has not been entered yet. Redrawing must leave that text alone. */
let typingIn: string | undefined;
/** Why the last text that was entered is not what its box shows. */
let remark: { id: string; text: string } | undefined;

export const isTyping = (): boolean => typingIn !== undefined;

/** The remark on a box whose id is `id`, or starts with it and a colon. */
export const remarkOn = (id: string) =>
  remark && `${remark.id}:`.startsWith(`${id}:`) ? html`<p class="remark" role="alert">${remark.text}</p>` : nothing;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

interface TextBox {
  readonly id: string;
  readonly value: string;
  /** Its name, where no `<label>` gives it one. */
  readonly label?: string;
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
  /** Gives a remark if it did not take the text as it was typed. */
  enter(text: string): string | void;
}

/** Its text takes effect on Enter, or on leaving it. */
export function textBox({ id, value, label, placeholder, suggestions, enter }: TextBox) {
  const stopTyping = () => {
    typingIn = undefined;
    redraw();
  };
  const onChange = (event: Event) => {
    const text = enter(valueOf(event));
    remark = text ? { id, text } : undefined;
    stopTyping();
  };
  return html`<input
      id=${id}
      type="text"
      spellcheck="false"
      autocomplete="off"
      autocapitalize="off"
      aria-label=${label ?? nothing}
      placeholder=${placeholder ?? 'not set'}
      list=${suggestions ? `${id}-list` : nothing}
      .value=${typingIn === id ? noChange : live(value)}
      @input=${() => {
        typingIn = id;
      }}
      @change=${onChange}
      @blur=${stopTyping}
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && stopTyping()}
    />${suggestions ? html`<datalist id="${id}-list">${suggestions.map((one) => html`<option value=${one}></option>`)}</datalist>` : nothing}`;
}

/** A box for words, which take effect as they are typed. */
export const wordsBox = (label: string, value: string, set: (text: string, gesture: string) => void) =>
  html`<textarea
    rows="2"
    aria-label=${label}
    .value=${live(value)}
    @input=${(event: Event) => set(valueOf(event), label)}
  ></textarea>`;

/** The `<option>`s for `labels` by value. */
export const options = (labels: Record<string, string>, chosen: string) =>
  Object.entries(labels).map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );

/** A row of buttons, of which the chosen one is pressed. */
export const chips = <Name extends string>(
  label: string,
  labels: Readonly<Record<Name, string>>,
  chosen: string | undefined,
  choose: (name: Name) => void,
) =>
  html`<div class="chips" role="group" aria-label=${label}>
    ${(Object.keys(labels) as Name[]).map(
      (name) =>
        html`<button class="chip" value=${name} aria-pressed=${name === chosen} @click=${() => choose(name)}>
          ${labels[name]}
        </button>`,
    )}
  </div>`;

export const backdropButton = (shown: Backdrop, choose: (backdrop: Backdrop) => void) =>
  iconButton('backdrop', 'Switch between a light and a dark backdrop', () =>
    choose(shown === 'dark' ? 'light' : 'dark'),
  );

/** What to do with a file that the user chose or dropped, once it is stored. It throws to refuse the file. */
export type FileUse = (stored: StoredFile, file: File) => void | Promise<void>;

/** Takes the first of the files, or a glTF with those that it names. */
export function takeFiles(files: readonly File[], use: FileUse): void {
  const take = async () => {
    const gltf = files.find(isGltf);
    const file = gltf ? await wholeGltf(gltf, files, notify) : files[0];
    await use(await keepFile(file, notify), file);
  };
  notify('');
  take().catch(notifyOf);
}

/** It goes inside a label, which is what shows. A file that is dropped on that label's control comes here too. */
export function fileInput(label: string, use: FileUse) {
  const onChange = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) takeFiles([...input.files], use);
    // The same file can be chosen again.
    input.value = '';
  };
  return html`<input type="file" multiple aria-label=${label} @change=${onChange} />`;
}

export const fileChooser = (label: string, kinds: string, use: FileUse) =>
  html`<label class="drop-hint"
    >${icon('upload')}<span><b>Choose a file</b> or drop it anywhere: ${kinds}</span>${fileInput(label, use)}</label
  >`;
