import { expect } from '@open-wc/testing';
import bunny from '@pmndrs/assets/models/bunny.glb.js';
import { gltfFile } from '../subjects/model/gltf-file.js';
import { openPage, serve } from '../support/commands.js';
import { coverage, markup, pixels } from '../support/tags.js';

const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
const WITH_WASM = `${STRICT}; script-src 'self' 'wasm-unsafe-eval'`;
const WATCH = `window.violations = [];
  addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective + ' ' + event.blockedURI));
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message), true);
  console.error = () => {};`;

const textured = gltfFile((file) => {
  const baseColorTexture = { index: file.texture([[[0, 255, 0, 255]]]) };
  file.show({ mesh: file.quad({ material: { pbrMetallicRoughness: { baseColorTexture } } }) });
});

describe('a page with a model', () => {
  let frame;
  afterEach(() => frame.remove());

  /** Resolves to the tag, what the page logged, and the names of the lazy chunks that it loaded. */
  async function open(attributes, csp) {
    const scripts = `<script src="${await serve('watch.js', WATCH)}"></script><script type="module" src="/dist/shader-elements.js"></script>`;
    const body = markup('toon-shade', { width: 64, 'ambient-color': 'white', ...attributes });
    frame = await openPage(`<!doctype html>${scripts}${body}`, { csp });
    const { document, performance, violations, errors } = frame.contentWindow;
    const tag = document.querySelector('toon-shade');
    await tag.whenRendered();
    const urls = performance.getEntriesByType('resource').map(({ name }) => new URL(name));
    expect(urls.filter(({ origin }) => origin !== location.origin)).to.eql([]);
    const chunks = urls.flatMap(({ pathname }) => /^\/dist\/(.*)-.{8}\.js$/.exec(pathname)?.[1] ?? []);
    return { tag, chunks, complaints: [...violations, ...errors] };
  }
  const draco = async () => serve('bunny.glb', await (await fetch(bunny)).blob());

  const forms = { 'a textured GLB': () => textured.glb(), 'a glTF with embedded data': () => textured.gltf() };
  for (const [name, bytes] of Object.entries(forms)) {
    it(`shows ${name} under default-src 'self' and Trusted Types, with no decoder`, async () => {
      const { tag, chunks, complaints } = await open({ src: await serve(name, bytes()) }, STRICT);
      const image = pixels(tag);
      expect(complaints).to.eql([]);
      expect(image.at(image.width / 2, image.height / 2)).to.eql([0, 255, 0, 255]);
      expect(chunks).to.include('model-picture').and.not.include('draco').and.not.include('meshopt');
    });
  }

  it('shows a Draco model with no request to another host', async () => {
    const { tag, chunks, complaints } = await open({ src: await draco() }, WITH_WASM);
    expect(complaints).to.eql([]);
    expect(coverage(pixels(tag))).to.be.within(0.2, 0.6);
    expect(chunks).to.include('draco').and.not.include('meshopt');
  });

  it('says so when its policy forbids the decoder', async () => {
    const { complaints } = await open({ src: await draco() }, STRICT);
    expect(complaints.filter((line) => /KHR_draco_mesh_compression.*wasm-unsafe-eval/s.test(line))).to.have.length(1);
  });

  it('loads no physical lighting for a shape', async () => {
    const { chunks, complaints } = await open({ shape: 'knot' }, STRICT);
    expect(complaints).to.eql([]);
    expect(chunks).to.include('model-picture').and.not.include('physical');
  });
});
