// The picture and its timeline.
import { html } from 'lit';
import { backdropButton } from '../../editor/fields.js';
import { iconButton } from '../../editor/icons.js';
import { redraw } from '../../editor/redraw.js';
import { contentOf, designMarkup, sharedValues } from '../design-markup.js';
import { isMotion } from '../motions.js';
import { backdrop, share, stage, store } from '../session.js';
import { takesSubject } from '../tags.js';

/** In seconds. Time runs on, and the scrubber shows the stretch of this length that it is in. */
const STRETCH = 10;
const CAMERA = ['yaw', 'pitch', 'zoom'] as const;

type Shown = (typeof stage.tags)[number] & { paused: boolean; currentTime: number } & Partial<
    Record<(typeof CAMERA)[number], number | null>
  >;

const outermost = () => stage.tags[0] as Shown | undefined;
export const timeNow = (): number => outermost()?.currentTime ?? 0;
const stretchStart = (time: number): number => STRETCH * Math.floor(time / STRETCH);

let frame: number | undefined;

/** Runs on each frame while time passes, so it writes to the two elements itself. */
function showTime(): void {
  const time = timeNow();
  const scrubber = document.querySelector<HTMLInputElement>('.timeline input')!;
  scrubber.valueAsNumber = time - stretchStart(time);
  scrubber.style.setProperty('--filled', `${scrubber.valueAsNumber / STRETCH}`);
  document.querySelector('.timeline span')!.textContent = `${time.toFixed(2)} s`;
  frame = outermost()?.paused === false ? requestAnimationFrame(showTime) : undefined;
}

/** Holds the picture at a time, which goes into the link and the HTML. */
const hold = (time: number, gesture?: string) => share({ paused: '', 'current-time': `${+time.toFixed(2)}` }, gesture);

function play(): void {
  const tag = outermost();
  const time = timeNow();
  share({ paused: null, 'current-time': null });
  // After the preview has lost those two attributes, which takes it back to the page's time.
  queueMicrotask(() => tag && Object.assign(tag, { currentTime: time }).play());
}

/** The camera when the present drag, key press or wheel step began. */
let cameraBefore: unknown[] | undefined;

/** `camera-controls` writes to properties, and the design needs attributes. A motion is left in place. */
function keepCamera(): void {
  const tag = outermost();
  const before = cameraBefore;
  cameraBefore = undefined;
  if (!tag || !before) return;
  const turned = CAMERA.filter((name, i) => tag[name] !== before[i] && !isMotion(store.state.shared[name]));
  share(
    Object.fromEntries(turned.map((name) => [name, tag[name] === null ? null : `${+tag[name]!.toFixed(2)}`])),
    'camera',
  );
}

function noteCamera(): void {
  cameraBefore ??= CAMERA.map((name) => outermost()?.[name]);
}

for (const type of ['pointerdown', 'keydown', 'wheel'])
  stage.element.addEventListener(type, noteCamera, { capture: true, passive: true });
for (const type of ['pointerup', 'pointercancel', 'keyup', 'wheel'])
  stage.element.addEventListener(type, keepCamera, { passive: true });
for (const type of ['play', 'pause']) stage.element.shadowRoot!.addEventListener(type, redraw, true);

/** Shows the design. A model turns under the pointer here, whether or not the design has `camera-controls`. */
function showDesign(): void {
  const design = store.state;
  const before = outermost();
  const turns = takesSubject(design.layers[0].tag) && !contentOf(design);
  const { text, width, height } = sharedValues(design);
  const fluid = !!contentOf(design) || !!(text && !width && !height);
  stage.show(designMarkup(design, turns ? { 'camera-controls': '' } : {}), backdrop(), fluid);
  const tag = outermost();
  const isNew = tag && tag !== before && !design.shared['current-time'];
  if (isNew && !matchMedia('(prefers-reduced-motion)').matches) tag.currentTime = 0;
  frame ??= requestAnimationFrame(showTime);
}

export function preview() {
  showDesign();
  const tag = outermost();
  const scrub = (event: Event) =>
    hold(stretchStart(timeNow()) + (event.target as HTMLInputElement).valueAsNumber, 'time');
  const paused = tag?.paused ?? false;
  const restart = () => {
    if (paused) hold(0);
    else if (tag) tag.currentTime = 0;
  };
  return html`${stage.element}
    <div class="timeline">
      ${iconButton(paused ? 'play' : 'pause', paused ? 'Play' : 'Pause', () => (paused ? play() : hold(timeNow())))}
      ${iconButton('reset', 'Back to the start', restart)}
      <input type="range" aria-label="Time" max=${STRETCH - 0.01} step="0.01" @input=${scrub} />
      <span></span>
      ${backdropButton(backdrop(), (chosen) => store.change({ ...store.state, backdrop: chosen }))}
    </div>`;
}
