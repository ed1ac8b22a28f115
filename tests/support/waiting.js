// Waiting for what a tag must do unasked. Unlike `whenRendered()`, these draw nothing and ask for no frame.
import { expect } from '@open-wc/testing';
import { growth, sleep, uncountedFrame } from './gl-census.js';

/** Only a hang takes this long, in milliseconds. */
const PATIENCE = 20_000;

/** Retries an assertion until it holds. */
export async function eventually(assert) {
  for (const end = Date.now() + PATIENCE; ; await sleep(25)) {
    try {
      return await assert();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const until = (test, message = String(test)) => eventually(async () => expect(await test(), message).to.be.ok);

/** A quarter of a second with a frame in it. A page that is stalled would otherwise pass for idle. */
const aWhile = () => Promise.all([sleep(250), uncountedFrame()]);

/** Waits until the page neither draws nor asks for animation frames. */
export const expectIdle = () =>
  eventually(async () => expect(await growth(aWhile)).to.include({ draws: 0, frameRequests: 0 }));
