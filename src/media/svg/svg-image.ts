// The browser draws an SVG as an image, where it runs no script and loads nothing.
import { dataUrl, loadImage } from '../data-urls.js';
import { createContext } from '../vector.js';
import { malformed } from './svg-tree.js';

const TYPE = 'image/svg+xml';
const HTML = /<((?:\w+:)?foreignObject)\b[^]*?<\/\1>/g;

/** Draws the SVG in `markup`, whose own size is that of the canvas. */
export async function drawSvg(markup: string, columns: number, rows: number): Promise<HTMLCanvasElement> {
  const withoutHtml = markup.replace(HTML, '');
  const url = URL.createObjectURL(new Blob([withoutHtml], { type: TYPE }));
  try {
    // From a blob, HTML would make the pixels unreadable. A policy that forbids `data:` gets the rest of the drawing.
    const image = await (
      withoutHtml.length < markup.length
        ? loadImage(await dataUrl(markup, TYPE)).catch(() => loadImage(url))
        : loadImage(url)
    ).catch(() => {
      throw malformed("the browser cannot draw it (or the page's policy lacks img-src blob:)");
    });
    const context = createContext(columns, rows);
    context.drawImage(image, 0, 0, columns, rows);
    return context.canvas;
  } finally {
    URL.revokeObjectURL(url);
  }
}
