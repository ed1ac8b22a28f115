// An X display whose framebuffer is a file, so that the harness sees exactly what was presented.
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { startDisplay } from '../../runner/display.js';
import { MARKER, PAGE } from '../page/workloads.js';

/** The browser's window in CSS pixels: the page and the toolbars. */
export const WINDOW = { width: 1300, height: 980 };

export async function openScreen(pixelRatio) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const rows = WINDOW.height * pixelRatio;
  const server = await startDisplay(WINDOW.width * pixelRatio, rows, ['-fbdir', folder, '-nocursor']);
  const file = openSync(join(folder, 'Xvfb_screen0'), 'r');

  function read(length, position) {
    const bytes = Buffer.allocUnsafe(length);
    readSync(file, bytes, 0, length, position);
    return bytes;
  }

  // XWD format: a header, a colour table, then rows of blue, green, red and a spare byte.
  const header = read(100, 0);
  const start = header.readUInt32BE(0) + header.readUInt32BE(76) * 12;
  const stride = header.readUInt32BE(48);
  const offset = ({ x, y }) => Math.floor(y * pixelRatio) * stride + Math.floor(x * pixelRatio) * 4;
  let origin = start;

  /** One row of the screen from a point on the page, now. Lengths are CSS pixels. */
  const row = (x, y, width) => read(Math.ceil(width * pixelRatio) * 4, origin + offset({ x, y }));

  /** The whole page, now, as a function from a point in CSS pixels to `[r, g, b]`. */
  function grab() {
    const page = read(stride * PAGE.height * pixelRatio, origin);
    return (x, y) => [2, 1, 0].map((channel) => page[offset({ x, y }) + channel]);
  }

  return {
    display: server.display,
    pixelRatio,
    row,
    grab,
    /** Finds the page below the toolbars, and returns whether it is there. */
    findPage() {
      // A dark picture may hold the marker's colour too, but none reaches as far down.
      const found = read(stride * rows, start).lastIndexOf(Buffer.from(MARKER.color.toReversed()));
      const corner = offset({ x: MARKER.x + MARKER.width, y: MARKER.y + MARKER.height }) - stride - 4;
      if (found >= 0) origin = start + found - corner;
      return found >= 0;
    },
    png() {
      const at = grab();
      const data = new Uint8Array(PAGE.width * PAGE.height * 3);
      for (let i = 0; i < data.length / 3; i++) data.set(at(i % PAGE.width, Math.floor(i / PAGE.width)), i * 3);
      return encode({ ...PAGE, data, channels: 3 });
    },
    async close() {
      closeSync(file);
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
