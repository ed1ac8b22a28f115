// Lays out a workload's boxes, and hands them to one contender when the harness says so.
import ring from './ring.glsl';
import { BACKGROUND, boxesOf, MARKER } from './workloads.js';

const query = new URLSearchParams(location.search);
const errors = [];
let lostContexts = 0;

// In the capture phase, this also hears the tags' own error events, which do not bubble.
addEventListener('error', (event) => errors.push(event.message ?? 'a file did not load'), true);
addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
addEventListener('webglcontextlost', () => lostContexts++, true);

function place({ x, y, width, height }) {
  const element = Object.assign(document.createElement('div'), { className: 'box' });
  element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  return document.body.appendChild(element);
}

document.body.style.background = `rgb(${BACKGROUND})`;
const boxes = boxesOf(query.get('workload')).map((box) => ({ ...box, element: place(box) }));
place(MARKER).style.background = `rgb(${MARKER.color})`;

/** About 50 MB of objects, as an app holds. Collecting them is what a careless frame costs its page. */
window.ballast = Array.from({ length: 1e6 }, (_, id) => ({ id, next: [id] }));

window.bench = {
  /** Returns the wall-clock time at which the contender starts to load. */
  start() {
    // A constant that differs from run to run defeats shader caches, so each first frame includes a compile.
    const glsl = ring.replace('RING_EDGE', (0.05 + Math.random() / 1000).toFixed(8));
    const [name, variant] = query.get('contender').split(':');
    setTimeout(async () =>
      (await import(new URL(`/contenders/${name}.js`, location))).default(boxes, { glsl, variant }),
    );
    return Date.now();
  },
  /** Stops this library's tags at one moment, so that two pictures can be compared. */
  async freeze(currentTime) {
    const tags = boxes.map(({ element }) => Object.assign(element.firstElementChild, { paused: true, currentTime }));
    await Promise.all(tags.map((tag) => tag.whenRendered()));
  },
  faults: () => ({ errors: [...new Set(errors)].slice(0, 3), lostContexts }),
};
