// The inputs for one value, chosen by its kind.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readColorList } from '../../src/params/color-list.js';
import { colorList, swatch } from './colors.js';
import { fileInput, options, remarkOn, textBox, valueOf } from './fields.js';
import { icon } from './icons.js';
import { isFile } from './markup.js';
import { asText, type Control, type Row } from './row.js';

const FEWEST_STEPS = 100;

const nameOf = (row: Row): string => row.label ?? row.attribute;
const textOf = ({ value }: Control): string => (isFile(value) ? value.name : value);

/** A plain number that its row clamps or rounds gives way to the number in force. */
function inForce(row: Row, text: string): string {
  const read = text && !isNaN(+text) ? row.parse(text) : undefined;
  return typeof read === 'number' && read !== +text ? asText(read) : text;
}

/** Text is checked by the row's own parser. */
function checkedBox(control: Control) {
  const { id, row, set } = control;
  const enter = (typed: string) => {
    const text = row.kind === 'text' ? typed : typed.trim();
    if (!text) return set(null);
    if (!/var\(/.test(text) && row.parse(text) === undefined)
      return `“${text.slice(0, 60)}” was not used: expected ${row.expects}.`;
    const taken = inForce(row, text);
    set(taken);
    if (taken !== text) return `${text} is not possible here. The nearest is ${taken}.`;
  };
  const placeholder = row.image ? 'URL or file' : undefined;
  return textBox({ id, value: inForce(row, textOf(control)), placeholder, suggestions: row.suggestions, enter });
}

function slider(control: Control) {
  const { id, row, set } = control;
  if (!row.slider) return checkedBox(control);
  const [min, max] = row.slider;
  const step = row.kind === 'integer' ? 1 : 10 ** Math.floor(Math.log10((max - min) / FEWEST_STEPS));
  const at = Math.min(max, Math.max(min, Number(row.parse(textOf(control)) ?? min)));
  return html`<input
      type="range"
      aria-label=${nameOf(row)}
      min=${min}
      max=${max}
      step=${step}
      .value=${live(`${at}`)}
      style="--filled: ${(at - min) / (max - min)}"
      @input=${(event: Event) => set(valueOf(event), id)}
    />${checkedBox(control)}`;
}

const colorBox = (control: Control) =>
  html`${swatch(nameOf(control.row), textOf(control), (color) => control.set(color, control.id))}${checkedBox(control)}`;

const flagSwitch = ({ id, row, value, set }: Control) =>
  html`<input
    id=${id}
    type="checkbox"
    role="switch"
    .checked=${live(value === '' || !!row.parse(value))}
    @change=${(event: Event) => set((event.target as HTMLInputElement).checked ? '' : 'false')}
  />`;

function choiceList({ id, row, value, set }: Control) {
  const choices = row.default === null ? ['', ...row.choices!] : row.choices!;
  const labels = Object.fromEntries(choices.map((choice) => [choice, choice || 'not set']));
  return html`<select id=${id} @change=${(event: Event) => set(valueOf(event) || null)}>
    ${options(labels, asText(row.parse(value) ?? row.default))}
  </select>`;
}

const fileBox = (control: Control) =>
  html`${checkedBox(control)}<label class="icon-button" title="Choose a file"
      >${icon('upload')}${fileInput(`Choose a file for ${nameOf(control.row)}`, (file) => control.set(file))}</label
    >`;

const INPUTS: Record<string, (control: Control) => TemplateResult> = {
  number: slider,
  integer: slider,
  color: colorBox,
  flag: flagSwitch,
  choice: choiceList,
};

interface Extras {
  /** Marks a value that the user has set. */
  readonly isSet?: boolean;
  /** Buttons between the label and the inputs. */
  readonly buttons?: unknown;
  /** Takes the place of the inputs. */
  readonly inputs?: unknown;
  readonly below?: unknown;
}

export function control(edited: Control, { isSet, buttons, inputs, below }: Extras = {}): TemplateResult {
  const { id, row } = edited;
  const colors = ['colors', 'gradient'].includes(row.kind) && readColorList(textOf(edited));
  return html`<div class="control ${isSet ? 'set' : ''}" data-attribute=${row.attribute}>
    <label for=${id} title=${row.description?.replaceAll('`', '') ?? nothing}>${nameOf(row)}</label>
    <div class="buttons">${buttons}</div>
    <div class="inputs">${inputs ?? (row.image ? fileBox : (INPUTS[row.kind] ?? checkedBox))(edited)}</div>
    ${remarkOn(id)}${colors ? colorList(edited, colors) : nothing}${below}
  </div>`;
}
