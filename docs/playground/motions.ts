// A value's motion, such as `hover(0, 1 / 0.3s)`: the picker, and a control for each of its stops.
import { html, nothing } from 'lit';
import { readMotion, readTiming, type Motion } from '../../src/input/motions/read-motion.js';
import { givesPoint, MOTION_KINDS, type MotionName } from '../../src/input/motions/kinds.js';
import { readColorList, splitOutsideParentheses } from '../../src/params/color-list.js';
import { control } from '../editor/controls.js';
import { options, remarkOn, textBox, valueOf } from '../editor/fields.js';
import { icon, iconButton, singleClick } from '../editor/icons.js';
import { isFile } from '../editor/markup.js';
import { asText, type Control, type Row } from '../editor/row.js';
import { store } from './session.js';

const LISTENING: readonly MotionName[] = ['sound', 'bass', 'treble'];

/** The names of a motion's stops. One without names takes any number of them. */
function stopNames(name: MotionName): readonly string[] | undefined {
  const { stops } = MOTION_KINDS[name];
  return stops === 'any' ? undefined : stops;
}

const motionIn = (value?: Control['value']): Motion | undefined =>
  value && !isFile(value) ? readMotion(value) : undefined;

const writeMotion = ({ kind, stops, timing }: Motion): string =>
  `${kind}(${[stops.join(', '), timing && `/ ${timing}`].filter(Boolean).join(' ')})`;

export const isMotion = (value: Control['value'] | undefined): boolean => !!motionIn(value);

/** Commas separate the stops, so a vector's numbers and a list's colours take spaces. */
const asStop = (text: string): string => splitOutsideParentheses(text, /[\s,]/).join(' ');

/** Two stops that look different, of which the first is the value in force. */
function firstStops(row: Row, value: string): string[] {
  if (row.kind === 'color') return [asStop(value) || 'white', value === 'gold' ? 'deeppink' : 'gold'];
  if (row.kind === 'colors')
    return [asStop(value) || 'white gold', (readColorList(value)?.toReversed() ?? ['gold', 'white']).join(' ')];
  const read = row.parse(value);
  if (row.kind === 'vector') {
    const parts = (read as number[] | undefined) ?? Array<number>(parseInt(row.expects) || 2).fill(0);
    return [parts.join(' '), parts.map((part, i) => +(i ? part : part + 0.4).toFixed(3)).join(' ')];
  }
  const from = typeof read === 'number' ? read : (row.slider?.[0] ?? 0);
  const [min, max] = row.slider ?? [from, from + 1];
  return [`${from}`, `${from - min < max - from ? max : min}`];
}

function picker({ row, value, set }: Control, motion?: Motion) {
  const isPoint = row.kind === 'vector' && row.parse('0 0') !== undefined;
  const names = (Object.keys(MOTION_KINDS) as MotionName[]).filter((name) => isPoint || !givesPoint(name));
  const choose = (name: MotionName | '') => {
    if (!name) return set(motion?.stops[0] ?? (asText(row.default) || null));
    const stops = motion?.stops.length ? motion.stops : firstStops(row, motion ? asText(row.default) : `${value}`);
    set(writeMotion({ kind: name, stops: stops.slice(0, stopNames(name)?.length), timing: motion?.timing ?? '' }));
  };
  const labels = { '': 'No motion', ...Object.fromEntries(names.map((name) => [name, MOTION_KINDS[name].label])) };
  return html`<span class="icon-button motion-picker ${motion ? 'on' : ''}" title="Motion"
    >${icon('motion')}<select
      aria-label="Motion of ${row.attribute}"
      @change=${(event: Event) => choose(valueOf(event) as MotionName)}
    >
      ${options(labels, motion?.kind ?? '')}
    </select></span
  >`;
}

function stopControls({ id, row, set }: Control, motion: Motion) {
  const { stops } = motion;
  const names = stopNames(motion.kind);
  const change = (changes: Partial<Motion>, gesture?: string) => set(writeMotion({ ...motion, ...changes }), gesture);
  const stop = (value: string, i: number) => {
    const label = names?.[i] ?? `stop ${i + 1}`;
    const setStop: Control['set'] = (next, gesture) =>
      change({ stops: stops.with(i, asStop(`${next ?? value}`)) }, gesture);
    const remove = singleClick(() => change({ stops: stops.toSpliced(i, 1) }));
    return control(
      { id: `${id}-stop-${i}`, row: { ...row, label, attribute: `${row.attribute} ${i}` }, value, set: setStop },
      { buttons: names ? nothing : iconButton('remove', `Remove ${label}`, remove, stops.length > 2) },
    );
  };
  const { duration, easing } = readTiming(motion.kind, '')!;
  const enter = (timing: string) =>
    readTiming(motion.kind, timing)
      ? change({ timing: timing.trim() })
      : `“${timing}” was not used: expected a duration, an easing and a delay, such as 0.5s ease-out.`;
  const isSilent = LISTENING.includes(motion.kind) && !store.state.shared.audio;
  return html`<div class="stops">
    ${isSilent ? html`<p class="hint">Drop a sound file on the page, and play it.</p>` : nothing} ${stops.map(stop)}
    <div class="control">
      <label for="${id}-timing">timing</label>
      <div class="buttons">
        ${names ? nothing : iconButton('add', 'Add a stop', () => change({ stops: [...stops, stops[0]] }))}
      </div>
      <div class="inputs">
        ${textBox({ id: `${id}-timing`, value: motion.timing, placeholder: `${duration}s ${easing}`, enter })}
      </div>
      ${remarkOn(`${id}-timing`)}
    </div>
  </div>`;
}

/** A control whose value can have a motion, if its kind can. A motion can also be typed into its box. */
export function movingControl(edited: Control, isSet: boolean) {
  const { id, row, set } = edited;
  const reset = isSet ? iconButton('reset', `Reset ${row.attribute}`, () => set(null)) : nothing;
  if (!row.motion) return control(edited, { isSet, buttons: reset });
  const motion = motionIn(edited.value);
  const parse = (input: string) => {
    const typed = readMotion(input);
    return typed?.stops.every((stop) => /var\(/.test(stop) || row.parse(stop) !== undefined) ? input : row.parse(input);
  };
  return control(
    { ...edited, row: { ...row, parse } },
    {
      isSet,
      buttons: html`${reset}${picker(edited, motion)}`,
      inputs: motion && html`<output id=${id}>${MOTION_KINDS[motion.kind].label}</output>`,
      below: motion && stopControls(edited, motion),
    },
  );
}
