// Runs the assistant of the guide to sound, read from the page itself, with Chromium's made-up microphone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from '../package/browsing.js';
import { projectRoot, serveFolder } from '../runner/static-server.js';

const guide = readFileSync(new URL('../../docs/guides/sound.md', import.meta.url), 'utf8');
const [, recipe] = /## An assistant[^]*?```html\n([^]*?)```/.exec(guide);
const open = useBrowser({ args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'] });

/** Runs in the page: the two functions that the recipe leaves to its reader. The answer is a recording of the question. */
function addBackEnd() {
  window.seen = [];
  const orb = document.querySelector('voice-orb');
  const note = () => window.seen.push(`${orb.state} to ${orb.audio?.constructor.name}`);
  document.querySelector('#answer').addEventListener('playing', note);
  window.transcribe = (microphone) => {
    note();
    const recorder = new MediaRecorder(microphone);
    recorder.start();
    setTimeout(() => recorder.stop(), 1000);
    return new Promise((resolve) => recorder.addEventListener('dataavailable', ({ data }) => resolve(data)));
  };
  window.speechFor = (question) => {
    note();
    return URL.createObjectURL(question);
  };
}

test('the assistant listens, thinks, speaks and idles', async (t) => {
  const head =
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/dist/shader-elements.js"></script>';
  const server = await serveFolder(projectRoot, { '/': head + recipe });
  t.after(server.close);
  const page = await open(server.url, (blank) => blank.emulateMediaFeatures([]));
  await page.evaluate(addBackEnd);
  await page.click('#talk');
  await page.waitForFunction(() => window.seen.length > 2 && document.querySelector('voice-orb').state === 'idle');
  const seen = await page.evaluate(() => [...new Set(window.seen)]);
  assert.deepEqual(seen, ['listening to MediaStream', 'thinking to undefined', 'speaking to HTMLAudioElement']);
  assert.deepEqual(page.problems, []);
});
