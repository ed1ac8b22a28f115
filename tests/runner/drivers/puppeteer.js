// The part of a driver that Chromium and Firefox share.

/** How long a hung browser gets to answer before it is given up, in milliseconds. */
const PATIENCE = 120_000;

export function puppeteerDriver(browser, page) {
  const { mouse, keyboard, touchscreen } = page;
  const fingers = new Map();
  const steps = {
    move: ({ x, y }) => mouse.move(x, y),
    down: () => mouse.down(),
    up: () => mouse.up(),
    wheel: ({ deltaX, deltaY }) => mouse.wheel({ deltaX, deltaY }),
    touchStart: async ({ finger, x, y }) => fingers.set(finger, await touchscreen.touchStart(x, y)),
    touchMove: ({ finger, x, y }) => fingers.get(finger).move(x, y),
    touchEnd: ({ finger }) => fingers.get(finger).end(),
    keyDown: ({ key }) => keyboard.down(key),
    keyUp: ({ key }) => keyboard.up(key),
  };
  return {
    goto: (url) => page.goto(url, { timeout: PATIENCE }),
    url: () => page.url(),
    screenshot: () => page.screenshot({ captureBeyondViewport: false }),
    async input(list) {
      for (const step of list) await steps[step.type](step);
    },
    close: () => browser.close(),
  };
}
