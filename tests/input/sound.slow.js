import { expect } from '@open-wc/testing';
import { exportClip } from 'shader-elements';
import { mouse, openPage, requests, serve, setReducedMotion } from '../support/commands.js';
import { corner, mediabunny, mountShader, shader } from '../support/media.js';
import { inTurn, levels, meter, player, RATE, seek, silence, speech, tone, wav, webm } from '../support/sound.js';
import { coverage, frames, logged, markup, mount, pixels, readImage, rendered } from '../support/tags.js';
import { eventually, expectIdle, until } from '../support/waiting.js';

/** Silence, a middle tone, a bass tone, a treble tone, and silence again. */
const SCALE = inTurn(silence, tone(900), tone(60), tone(7000), silence);

function expectLevels(actual, expected, message = '') {
  expected.forEach((level, i) => expect(actual[i], `${message} levels ${actual}`).to.be.closeTo(level, 0.06));
}

async function levelsAt(audio, tag, time) {
  await seek(audio, time);
  await tag.whenRendered();
  return levels(tag);
}

/** A running context, or none on a machine whose browser finds no sound device. */
async function runningContext() {
  await mouse.click(700, 500);
  const context = new AudioContext();
  await Promise.race([context.resume(), frames(120)]);
  return context.state === 'running' ? context : undefined;
}

describe('the sound of a file', () => {
  for (const [format, make] of Object.entries({ wav, webm }))
    it(`is a function of the media's time, in each band, for ${format}`, async () => {
      const audio = await player(await serve(`scale.${format}`, await make(SCALE, 5), { ranges: true }));
      const tag = await mount(meter({ audio: '#song' }));
      const expected = { 3.9: [1, 0, 1], 0.9: [0, 0, 0], 1.9: [1, 0, 0], 4.9: [0, 0, 0], 2.9: [1, 1, 0] };
      for (const [time, shown] of Object.entries(expected)) expectLevels(await levelsAt(audio, tag, time), shown, time);
      expect(tag.low).to.be.above(0.9);
      await expectIdle();
    });

  it('is decoded whole where WebCodecs cannot decode it', async () => {
    const audio = await player(await webm(inTurn(silence, tone(60)), 2));
    const { isConfigSupported } = AudioDecoder;
    AudioDecoder.isConfigSupported = async () => ({ supported: false });
    const tag = await mount(meter({ audio: '#song' })).finally(() =>
      Object.assign(AudioDecoder, { isConfigSupported }),
    );
    expectLevels(await levelsAt(audio, tag, 0.5), [0, 0, 0]);
    expectLevels(await levelsAt(audio, tag, 1.9), [1, 1, 0]);
  });

  it('rises at once, and falls over the duration', async () => {
    const audio = await player(wav(inTurn(silence, tone(900)), 4));
    const tag = await mount(meter({ audio: '#song', whole: 'sound(0, 1 / 2s)' }));
    expect((await levelsAt(audio, tag, 1.08))[0]).to.be.above(0.9);
    expect((await levelsAt(audio, tag, 2.5))[0]).to.be.closeTo(Math.exp(-1), 0.04);
  });

  it('uses the whole range for quiet speech, and stays low for a hum', async () => {
    const audio = await player(wav(inTurn(tone(300, 0.003), speech, speech), 3));
    const tag = await mount(meter({ audio: '#song', whole: 'sound(0, 1 / 0.1s)' }));
    expect((await levelsAt(audio, tag, 0.9))[0]).to.equal(0);
    expect((await levelsAt(audio, tag, 2.15))[0]).to.be.above(0.85);
    expect((await levelsAt(audio, tag, 2.29))[0]).to.be.below(0.3);
  });

  it('is inherited from a clock and by a layer, and twenty tags fetch it once', async () => {
    const audio = await player(await serve('shared.wav', wav(tone(900), 1, 8000), { ranges: true }));
    await seek(audio, 0.5);
    const fetches = async () => (await requests('shared.wav')).length;
    const before = await fetches();
    const stack = markup(
      'rim-light',
      { shape: 'sphere', width: 16 },
      markup('color-grade', { strength: 'sound(0, 1)' }),
    );
    const clock = await mount(`<effect-clock audio="#song" paused>${meter().repeat(19)}${stack}</effect-clock>`);
    for (const tag of clock.querySelectorAll('sound-meter')) expectLevels(levels(tag), [1]);
    expect(clock.querySelector('color-grade').strength).to.be.above(0.9);
    expect((await fetches()) - before).to.equal(1);
  });

  it("follows playback, rests when it is paused, and leaves the user's createMediaElementSource() working", async function () {
    const context = await runningContext();
    if (!context) this.skip();
    const audio = Object.assign(await player(wav(inTurn(silence, tone(900)), 2)), { loop: true });
    const tag = await mount(meter({ audio: '#song' }));
    await audio.play();
    await until(() => levels(tag)[0] > 0.9);
    const analyser = context.createAnalyser();
    const samples = new Float32Array(analyser.fftSize);
    context.createMediaElementSource(audio).connect(analyser).connect(context.destination);
    await eventually(() => {
      analyser.getFloatTimeDomainData(samples);
      expect(Math.max(...samples)).to.be.closeTo(0.5, 0.02);
    });
    expect([audio.muted, audio.volume]).to.eql([false, 1]);
    audio.pause();
    await expectIdle();
    await context.close();
  });

  it('from another origin without CORS gives one warning, and holds the first stop', async () => {
    const audio = await player(await serve('foreign.wav', wav(tone(900), 1, 8000), { crossOrigin: true }));
    let tag;
    const warnings = await logged('warn', async () => (tag = await mount(meter({ audio: '#song' }))));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/foreign\.wav.*CORS/);
    expectLevels(levels(tag), [0, 0, 0]);
    expect([audio.muted, audio.crossOrigin, audio.error]).to.eql([false, null, null]);
  });

  it('follows another file, and an element that comes later', async () => {
    let tag;
    const warnings = await logged('warn', async () => (tag = await mount(meter({ audio: '#song' }))));
    expect(warnings).to.have.length(1);
    const audio = await player(wav(tone(60), 1));
    await seek(audio, 0.9);
    await eventually(() => expectLevels(levels(tag), [1, 1, 0]));
    audio.src = URL.createObjectURL(wav(tone(7000), 1));
    await until(() => audio.readyState > 0);
    await seek(audio, 0.9);
    await eventually(() => expectLevels(levels(tag), [1, 0, 1]));
  });

  it('is read only near its time', async () => {
    const quiet = new Blob([wav(silence, 1, 8000).slice(44)]);
    const long = wav(tone(900), 1, 8000);
    const header = new DataView(await long.slice(0, 44).arrayBuffer());
    const seconds = 7200;
    header.setUint32(4, 36 + seconds * 16000, true);
    header.setUint32(40, seconds * 16000, true);
    const parts = Array.from({ length: seconds }, (_, second) => (second === 7000 ? long.slice(44) : quiet));
    const audio = await player(new Blob([header, ...parts], { type: 'audio/wav' }));
    const tag = await mount(meter({ audio: '#song' }));
    const { slice } = Blob.prototype;
    const starts = [];
    Blob.prototype.slice = function (...range) {
      starts.push(range[0] / 16000);
      return slice.apply(this, range);
    };
    const shown = await levelsAt(audio, tag, 7000.9).finally(() => (Blob.prototype.slice = slice));
    expectLevels(shown, [1]);
    expect(Math.min(...starts), 'the earliest second read').to.be.within(6900, 7001);
  });

  it('leaves the tags drawing, with one warning, if the code that analyses it cannot be fetched', async () => {
    const read = async (name) => (await fetch(`/dist/${name}`)).text();
    const entry = await read('shader-elements.js');
    const parts = await Promise.all(
      Array.from(entry.matchAll(/(?:from|import) ?["']\.\/(.+?)["']/g), ([, name]) => read(name)),
    );
    const [chunk] = [entry, ...parts].join().match(/analyse-[\w-]+\.js/);
    const frame =
      await openPage(`<script type="importmap">{ "imports": { "/dist/${chunk}": "/dist/missing.js" } }</script>
      <script>warnings = []; console.warn = (line) => warnings.push(line);</script>
      <audio id="song"></audio><voice-orb paused width="32" audio="#song"></voice-orb><orbit-ring paused width="32"></orbit-ring>
      <script type="module" src="/dist/shader-elements.js"></script>`);
    try {
      await rendered(frame.contentDocument);
      for (const tag of frame.contentDocument.querySelectorAll('[paused]'))
        expect(coverage(pixels(tag))).to.be.above(0);
      expect(frame.contentWindow.warnings).to.have.length(1);
      expect(frame.contentWindow.warnings[0]).to.include('<voice-orb>: cannot listen');
    } finally {
      frame.remove();
    }
  });

  it('is not followed under reduced motion', async () => {
    const audio = await player(wav(tone(900), 1));
    await setReducedMotion(true);
    try {
      expectLevels(await levelsAt(audio, await mount(meter({ audio: '#song' })), 0.5), [0, 0, 0]);
    } finally {
      await setReducedMotion(false);
    }
  });
});

describe('live sound', () => {
  let context;
  beforeEach(async function () {
    context = await runningContext();
    if (!context) this.skip();
  });
  afterEach(() => context?.close());

  function oscillator(frequency) {
    const node = new OscillatorNode(context, { frequency });
    node.start();
    return node;
  }

  it('comes from an AudioNode, and rests while its context is suspended', async () => {
    const tag = await mount(meter());
    const node = oscillator(60);
    tag.audio = node;
    await eventually(() => expectLevels(levels(tag), [1, 1, 0]));
    node.frequency.value = 7000;
    await eventually(() => expectLevels(levels(tag), [1, 0, 1]));
    await context.suspend();
    await expectIdle();
    expectLevels(levels(tag), [0, 0, 0]);
  });

  it('comes from a MediaStream, whose track it leaves running', async () => {
    const { stream } = oscillator(60).connect(context.createMediaStreamDestination());
    const tag = Object.assign(await mount(meter()), { audio: stream });
    await eventually(() => expectLevels(levels(tag), [1, 1, 0]));
    tag.audio = null;
    await expectIdle();
    const [track] = stream.getAudioTracks();
    expect(track.readyState).to.equal('live');
    tag.audio = stream;
    await eventually(() => expectLevels(levels(tag), [1]));
    track.stop();
    await expectIdle();
    expectLevels(levels(tag), [0]);
  });

  it('comes from Media Source where the element can be captured, and otherwise gives one warning', async function () {
    const type = 'audio/webm; codecs=opus';
    if (!window.MediaSource?.isTypeSupported(type)) this.skip();
    const bytes = await (await webm(tone(60), 2)).arrayBuffer();
    const source = new MediaSource();
    source.onsourceopen = () => {
      const buffer = source.addSourceBuffer(type);
      buffer.onupdateend = () => source.endOfStream();
      buffer.appendBuffer(bytes);
    };
    const audio = Object.assign(await player(URL.createObjectURL(source)), { loop: true });
    let tag;
    const warnings = await logged('warn', async () => (tag = await mount(meter({ audio: '#song' }))));
    if (!audio.captureStream) return expect(warnings.join()).to.include('AudioNode');
    expect(warnings).to.eql([]);
    await audio.play();
    await eventually(() => expectLevels(levels(tag), [1, 1]));
    audio.pause();
    await expectIdle();
  });
});

describe('sound as a picture', () => {
  /** The spectrum's bin 64 in red, its bin 300 in green, and the wave's greatest height in blue. */
  const READER = shader(
    'vec4(texture(iChannel0, vec2(64.5 / 512., .25)).r, texture(iChannel0, vec2(300.5 / 512., .25)).r, crest(), 1)',
    'float crest() { float top = 0.; for (int x = 0; x < 512; x++) top = max(top, texelFetch(iChannel0, ivec2(x, 1), 0).r); return top; }',
  );

  for (const attributes of [{ channel0: '#song' }, { channel0: 'music', audio: '#song' }])
    it(`is Shadertoy's spectrum and wave, for channel0="${attributes.channel0}"`, async () => {
      const audio = await player(wav(inTurn(silence, tone((64 * RATE) / 2048)), 2));
      const tag = await mountShader(READER, { ...attributes, paused: true });
      expect(corner(tag)).to.eql([0, 0, 128, 255]);
      await seek(audio, 1.5);
      await eventually(() => expect(corner(tag)).to.eql([255, 0, 191, 255]));
      await expectIdle();
    });

  it('is any map', async () => {
    const audio = await player(wav(tone(100, 0.9), 1));
    await seek(audio, 0.5);
    const mask = (source) => markup('mesh-gradient', { width: 64, height: 8, paused: true, mask: source });
    const { at } = pixels(await mount(mask('#song')));
    expect(at(0, 7)[3], 'the lowest notes').to.be.above(100);
    expect(at(40, 7)[3], 'higher ones').to.equal(0);
  });
});

describe('an export', () => {
  it('reads the sound at its own time, whatever the player does', async () => {
    await player(wav(SCALE, 5));
    const tag = await mount(meter({ audio: '#song' }));
    const { at } = readImage(await createImageBitmap(await tag.toBlob({ time: 2.9 })));
    expectLevels(
      at(1, 1).map((byte) => byte / 255),
      [1, 1, 0],
    );
    expect(tag.whole).to.equal(0);
  });

  for (const format of ['webm', 'mp4'])
    it(`to ${format} has the file's sound, in step with its frames`, async function () {
      const { ALL_FORMATS, AudioBufferSink, BlobSource, canEncodeAudio, CanvasSink, Input } = await mediabunny();
      if (!(await canEncodeAudio('opus'))) this.skip();
      await player(wav(inTurn(silence, tone(900)), 2, 44100));
      const tag = await mount(meter({ audio: '#song', width: 64 }));
      const options = { format, start: 0.5, duration: 1, fps: 10 };
      const open = (blob) => new Input({ source: new BlobSource(blob), formats: ALL_FORMATS });
      const clip = open(await exportClip(tag, options));
      const loud = [];
      for await (const { buffer, timestamp } of new AudioBufferSink(await clip.getPrimaryAudioTrack()).buffers()) {
        const at = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.2);
        if (at >= 0) loud.push(timestamp + at / buffer.sampleRate);
      }
      expect(loud[0], 'where the tone starts').to.be.closeTo(0.5, 0.03);
      expect(loud.at(-1), 'where the sound ends').to.be.closeTo(1, 0.06);
      const pictures = new CanvasSink(await clip.getPrimaryVideoTrack());
      const red = async (time) => readImage((await pictures.getCanvas(time)).canvas).at(30, 30)[0];
      expect(await red(0.45)).to.be.below(20);
      expect(await red(0.65)).to.be.above(200);
      const silent = open(await exportClip(tag, { ...options, duration: 0.1, audio: false }));
      expect(await silent.getPrimaryAudioTrack()).to.equal(null);
    });
});
