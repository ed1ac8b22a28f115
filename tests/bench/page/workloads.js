// A workload is a list of boxes, in CSS pixels, on a page whose top 1280×800 is on screen.
export const PAGE = { width: 1280, height: 800 };

/** A patch of a colour that nothing else has, from which the harness finds the page on the screen. */
export const MARKER = { x: 1276, y: 790, width: 2, height: 2, color: [1, 2, 3] };

export const BACKGROUND = [40, 120, 80];

const grid = (count, size, columns, dx = size, dy = size) =>
  Array.from({ length: count }, (_, i) => ({
    x: (i % columns) * dx,
    y: Math.floor(i / columns) * dy,
    width: size,
    height: size,
  }));

const cards = grid(1000, 128, 5, 256, 200);

const layouts = {
  hero: [{ x: 0, y: 0, width: 1280, height: 720 }],
  '1200x640': [{ x: 0, y: 0, width: 1200, height: 640 }],
  '640x360': [{ x: 0, y: 0, width: 640, height: 360 }],
  '8x280': grid(8, 280, 4, 315, 260).map((box) => ({ ...box, x: box.x + 25, y: box.y + 40, height: 200 })),
  96: grid(1, 96, 1),
  400: grid(1, 400, 1),
  640: grid(1, 640, 1),
  '6x380': grid(6, 380, 3, 420, 390).map((box) => ({ ...box, x: box.x + 20, y: box.y + 30, height: 320 })),
  '12x256': grid(12, 256, 5),
  '100x96': grid(100, 96, 13),
  '50x32': grid(50, 32, 40),
  '500x32': grid(500, 32, 40),
  '20x128': cards.slice(0, 20),
  '1000/20': cards.map((box, i) => (i < 20 ? box : { ...box, y: box.y + 400 })),
  // A banner, six cards and twelve icons.
  mixed: [
    ...grid(12, 48, 6, 72, 72).map((box) => ({ ...box, x: box.x + 830, y: box.y + 20 })),
    ...grid(6, 200, 6, 210).map((box) => ({ ...box, y: 420 })),
    { x: 0, y: 0, width: 800, height: 400 },
  ],
};

/** `seed`, 0..1, differs from box to box, so that no contender can draw one picture for all. */
export const boxesOf = (workload) => layouts[workload].map((box, i) => ({ ...box, seed: (i * 0.618034) % 1 }));

export const visibleBoxesOf = (workload) => boxesOf(workload).filter((box) => box.y < PAGE.height);
