// The device check: every preset against its reference picture, frame times, and a report to copy.
import { html, nothing, render } from 'lit';
import * as library from 'shader-elements';
import { tagsOf } from '../../tests/references/sheet.js';
import { copyText } from '../site/client/clipboard.js';
import { compareLooks, openPlainPage, type Look } from './looks.js';
import { describeDevice, timeFrames, TIMED_SIZE, type FrameTimes } from './measures.js';

interface Result {
  tag: string;
  looks: Look[];
  times?: FrameTimes;
  errors: string[];
}

const controls = document.querySelector<HTMLElement>('.device-controls')!;
const stage = document.querySelector<HTMLElement>('.device-stage')!;
const findings = document.querySelector<HTMLElement>('.device-findings')!;

/** `?tags=rim-light,heat-glow` checks only those. */
const asked = new URLSearchParams(location.search).get('tags')?.split(/[\s,]+/);
const tags: string[] = tagsOf(library).filter((tag) => asked?.includes(tag) ?? true);

let device: string[] = [];
let results: Result[] = [];
let running = false;
let status = tags.length ? '' : 'The address names no tag of this library.';

const withVerdict = (looks: Look[], verdict: Look['verdict']) => looks.filter((look) => look.verdict === verdict);

function summary(): string {
  const looks = results.flatMap((result) => result.looks);
  const counts = (['same', 'close', 'different'] as const).map((each) => `${withVerdict(looks, each).length} ${each}`);
  const failed = results.filter(({ errors }) => errors.length).length;
  return `Of ${looks.length} pictures: ${counts.join(', ')}. Tags with errors: ${failed}.`;
}

function linesOf({ tag, looks, times, errors }: Result): string[] {
  const speed = times ? `${times.median.toFixed(1)} ms, at worst ${times.worst.toFixed(1)}` : 'not timed';
  const odd = looks.filter(({ verdict }) => verdict !== 'same');
  return [
    `<${tag}>: ${speed}`,
    ...odd.map(({ name, verdict, share }) => `  ${name}: ${verdict}, ${(share * 100).toFixed(1)}% of pixels`),
    ...errors.map((error) => `  error: ${error}`),
  ];
}

const report = (): string =>
  [
    'shader-elements device check',
    ...device,
    '',
    summary(),
    `Times are between frames, with one tag of ${TIMED_SIZE.width} × ${TIMED_SIZE.height} playing.`,
    '',
    ...results.flatMap(linesOf),
  ].join('\n');

const canvases = new WeakMap<ImageData, HTMLCanvasElement>();

function canvasOf(image: ImageData): HTMLCanvasElement {
  if (!canvases.has(image)) {
    const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
    canvas.getContext('2d')!.putImageData(image, 0, 0);
    canvases.set(image, canvas);
  }
  return canvases.get(image)!;
}

const pairsOf = ({ tag, looks }: Result) =>
  withVerdict(looks, 'different').map(
    ({ name, drawn, reference }) =>
      html`<figure>
        ${canvasOf(drawn)}${canvasOf(reference)}
        <figcaption>&lt;${tag}&gt; ${name}</figcaption>
      </figure>`,
  );

function show(text = status): void {
  status = text;
  const copy = ({ currentTarget }: Event) =>
    copyText(currentTarget as HTMLElement, report()).then(
      () => show('The report is copied.'),
      (error) => show(error.message),
    );
  const finished = results.length > 0 && !running;
  render(
    html`<button class="button primary" data-start ?disabled=${running || !tags.length} @click=${run}>
        ${finished ? 'Check again' : 'Start the check'}
      </button>
      ${finished ? html`<button class="button" data-report @click=${copy}>Copy the report</button>` : nothing}
      <p role="status">${status}</p>
      ${running ? html`<progress aria-label="Tags checked" max=${tags.length} value=${results.length}></progress>` : nothing}`,
    controls,
  );
  const pairs = results.flatMap(pairsOf);
  const differences = html`<h2>What differs</h2>
    <p>This device drew the left picture of each pair. The right one is the reference.</p>
    <div class="pairs">${pairs}</div>`;
  const written = html`<h2>Report</h2>
    <pre>${report()}</pre>`;
  render([pairs.length ? differences : nothing, results.length ? written : nothing], findings);
}

async function checkTag(tag: string, looksStage: HTMLElement, timingStage: HTMLElement): Promise<Result> {
  const errors = new Set<string>();
  // An event from the other page is no instance of this page's ErrorEvent.
  const note = ({ message }: ErrorEvent) => message && errors.add(message);
  const result: Result = { tag, looks: [], errors: [] };
  for (const each of [looksStage, timingStage]) each.addEventListener('error', note, true);
  try {
    result.looks = await compareLooks(looksStage, tag);
    result.times = await timeFrames(timingStage, tag);
  } catch (error) {
    errors.add((error as Error).message);
  }
  for (const each of [looksStage, timingStage]) each.removeEventListener('error', note, true);
  timingStage.replaceChildren();
  return { ...result, errors: [...errors] };
}

async function run(): Promise<void> {
  try {
    device = describeDevice();
  } catch (error) {
    return show((error as Error).message);
  }
  results = [];
  running = true;
  show('Starting…');
  const timingStage = stage.appendChild(document.createElement('div'));
  const looksStage = await openPlainPage(stage);
  for (const [index, tag] of tags.entries()) {
    show(`Checking <${tag}>, ${index + 1} of ${tags.length}…`);
    results.push(await checkTag(tag, looksStage, timingStage));
  }
  stage.replaceChildren();
  running = false;
  show(summary());
}

show();
