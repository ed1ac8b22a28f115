import { expect } from '@open-wc/testing';
import 'shader-elements';
import { requests, serve } from '../support/commands.js';
import { once, videoUrl } from '../support/media.js';
import { expectColor, frames, logged, markup, mount, pixels, pixelsWith, readImage } from '../support/tags.js';
import { eventually, expectIdle } from '../support/waiting.js';

const COLORS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
/** Video codecs shift colours, but not into each other. */
const expectSecond = (image, second) => expectColor(image.at(4, 4), COLORS[second], 60, `second ${second}`);

let film;
before(
  async () => (film = await (await fetch(await videoUrl(...COLORS.map((rgb) => [`rgb(${rgb})`, 'white'])))).blob()),
);

describe('a video file', () => {
  const servers = {
    'that takes Range requests': { ranges: true },
    'that ignores them': {},
    'that gives no length either': { chunked: true },
    'on another origin that ignores them': { crossOrigin: true, headers: { 'access-control-allow-origin': '*' } },
  };
  for (const [server, options] of Object.entries(servers))
    it(`from a server ${server} shows each time, exports it and plays`, async () => {
      const src = await serve(`${server}.webm`, film, options);
      const tag = await mount(markup('uv-transform', { src, width: 32, paused: true, 'current-time': 1.5 }));
      expectSecond(pixels(tag), 1);
      expectSecond(await pixelsWith(tag, { currentTime: 0.5 }), 0);
      for (const second of [2, 1])
        expectSecond(readImage(await createImageBitmap(await tag.toBlob({ time: second + 0.5 }))), second);
      tag.play();
      await eventually(() => expectSecond(pixels(tag), 1));
    });

  it('streams where the server lets it', async () => {
    await mount(markup('uv-transform', { src: await serve('stream.webm', film, { ranges: true }), width: 8 }));
    const asked = (await requests('stream.webm')).map(({ headers }) => headers['sec-fetch-dest']);
    expect(asked.length).above(2);
  });
});

describe('a <video> child', () => {
  const wrap = (attributes, content = '') =>
    mount(`<uv-transform><video muted width="32" ${attributes}>${content}</video></uv-transform>`);

  for (const preload of ['none', 'metadata'])
    it(`shows its first frame with preload="${preload}", and stays paused`, async () => {
      const tag = await wrap(`preload="${preload}" src="${await serve(`${preload}.webm`, film, { ranges: true })}"`);
      await eventually(() => expectSecond(pixels(tag), 0));
      expect(tag.firstElementChild.paused).true;
    });

  it('holds up no promise when it has no source, or only one that fails', async () => {
    expect(await logged('error', () => wrap(''))).eql([]);
    const src = await serve('gone.webm', 'Not found', { status: 404 });
    expect((await logged('error', () => wrap('', `<source src="${src}">`))).join()).match(/not a video/);
  });

  it('is uploaded only when it has a new frame, and without a GL error', async () => {
    const tag = await wrap(`src="${await serve('still.webm', film, { ranges: true })}"`);
    const video = tag.firstElementChild;
    const { prototype } = WebGL2RenderingContext;
    const { texImage2D } = prototype;
    let [uploads, gl] = [0];
    prototype.texImage2D = function (...args) {
      if (args.at(-1) === video) [uploads, gl] = [uploads + 1, this];
      texImage2D.apply(this, args);
    };
    try {
      video.currentTime = 2.5;
      await once(video, 'seeked');
      await eventually(() => expectSecond(pixels(tag), 2));
      await eventually(async () => {
        const before = uploads;
        await frames(10);
        expect(uploads).equal(before).above(0);
      });
      await expectIdle();
      expect(gl.getError()).equal(gl.NO_ERROR);
    } finally {
      prototype.texImage2D = texImage2D;
    }
  });
});
