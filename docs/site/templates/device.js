// The device check's page, which docs/device/main.ts fills.
import { markup } from '../html.js';
import { ownBundle, shell } from './shell.js';

export const deviceCheck = (data) =>
  shell(data, {
    path: 'device.html',
    kind: 'device',
    title: 'Device check · shader-elements',
    description: 'See whether this phone or computer draws every preset as it should, and how fast.',
    head: ownBundle('device'),
    body: markup`<main id="content" class="device" tabindex="-1">
      <h1>Device check</h1>
      <p>This draws every preset, compares it with the reference pictures of the library's tests, and times each tag's frames. It takes about a minute, with the page in view. Nothing is sent anywhere: you get a report to copy.</p>
      <div class="device-controls"><noscript>This page needs JavaScript.</noscript></div>
      <div class="device-stage" aria-hidden="true"></div>
      <div class="device-findings"></div>
    </main>`,
  });
