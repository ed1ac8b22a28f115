import { expect } from '@open-wc/testing';
import 'shader-elements';
import { screenshot } from '../support/commands.js';
import { pngUrl } from '../support/images.js';
import { expectColor, markup, mount, pixels, pixelsWith } from '../support/tags.js';

const wide = pngUrl(40, 20, (x) => (x < 10 ? [200, 30, 60] : [20, 130, 250]));
const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

describe('the box', () => {
  const sizes = [
    [{}, [300, 150]],
    [{ width: 100 }, [100, 50]],
    [{ height: '30px' }, [60, 30]],
    [{ width: 100, height: 80 }, [100, 80]],
    [{ width: '50%' }, [200, 100]],
    [{ width: 100, height: 80, style: 'width:50px;height:auto' }, [50, 25]],
    [{ style: 'height:400px' }, [800, 400]],
    [{ style: 'max-width:120px' }, [120, 60]],
    [{ style: 'display:block' }, [400, 200]],
  ];
  for (const [attributes, size] of sizes) {
    it(`is ${size.join(' by ')} for a 2:1 picture with ${JSON.stringify(attributes)}`, async () => {
      const page = await mount(
        `<div style="width:400px">${markup('uv-transform', { src: wide, ...attributes })}</div>`,
      );
      expect(sizeOf(page.firstChild)).to.eql(size);
      expect(pixels(page.firstChild).width).to.equal(size[0] * devicePixelRatio);
    });
  }

  it('fits a picture as object-fit does, and leaves its colours alone', async () => {
    const tag = await mount(markup('uv-transform', { src: wide, width: 40, height: 40 }));
    const at = (image, x, y) => image.at(x * devicePixelRatio, y * devicePixelRatio);
    const [red, blue] = [
      [200, 30, 60, 255],
      [20, 130, 250, 255],
    ];
    const contain = pixels(tag);
    expect([at(contain, 2, 9)[3], at(contain, 2, 10), at(contain, 38, 29), at(contain, 38, 30)[3]]).to.eql([
      0,
      red,
      blue,
      0,
    ]);
    const cover = await pixelsWith(tag, { fit: 'cover' });
    expect([at(cover, 2, 0), at(cover, 38, 39)]).to.eql([blue, blue]);
    const fill = await pixelsWith(tag, { fit: 'fill' });
    expect([at(fill, 0, 0), at(fill, 39, 39)]).to.eql([red, blue]);
    const inset = await pixelsWith(tag, { inset: 0.25 });
    expect([at(inset, 9, 20)[3], at(inset, 10, 20)]).to.eql([0, red]);
  });

  it('leaves an <img> child its size, draws it in its place, and follows its src', async () => {
    const tag = await mount(
      `<emissive-waves color="#0f0" glow-map="${pngUrl(1, 1, () => [255, 255, 255])}"><img src="${wide}" width="80" alt="A flag"></emissive-waves>`,
    );
    expect(sizeOf(tag.firstChild)).to.eql([80, 40]);
    expectColor((await screenshot(tag.firstChild)).at(4, 20), [200, 255, 60], 1);
    tag.firstChild.src = pngUrl(10, 10, () => [90, 0, 0]);
    await tag.firstChild.decode();
    await tag.whenRendered();
    expect(sizeOf(tag.firstChild)).to.eql([80, 80]);
    expectColor((await screenshot(tag.firstChild)).at(4, 20), [90, 255, 0], 1);
  });

  it('hides and lays out as a built-in element does', async () => {
    const page = await mount(`<div>
      <uv-transform popover src="${wide}" width="60"></uv-transform>
      <div style="writing-mode: vertical-rl"><uv-transform src="${wide}"></uv-transform><uv-transform src="${wide}" width="100"></uv-transform></div>
    </div>`);
    const [popover, ...vertical] = page.querySelectorAll('uv-transform');
    expect(vertical.map(sizeOf)).to.eql([
      [300, 150],
      [100, 50],
    ]);
    expect(popover.checkVisibility()).to.equal(false);
    popover.showPopover();
    await popover.whenRendered();
    const { x, width } = popover.getBoundingClientRect();
    expect(x + width / 2, 'its centre').to.be.closeTo(document.documentElement.clientWidth / 2, 1);
    expectColor((await screenshot(popover)).at(40 * devicePixelRatio, 20 * devicePixelRatio), [20, 130, 250], 1);
  });

  it('rounds a picture that has bleed', async () => {
    const tag = await mount(markup('uv-transform', { src: wide, width: 80, bleed: 10, style: 'border-radius: 20px' }));
    const at = (x, y) => pixels(tag).at((10 + x) * devicePixelRatio, (10 + y) * devicePixelRatio)[3];
    expect([at(3, 3), at(8, 8), at(76, 36), at(40, 0)]).to.eql([0, 255, 0, 255]);
  });

  it('shows other children on top, and grows to hold them', async () => {
    const child = '<div style="width:20px;height:90px;background:#ff0"></div>';
    const tag = await mount(markup('uv-transform', { src: wide, fit: 'fill', width: 100 }, child));
    expect(sizeOf(tag)).to.eql([100, 90]);
    const shot = await screenshot(tag);
    expectColor(shot.at(5, 5), [255, 255, 0]);
    expectColor(shot.at(shot.width - 5, 5), [20, 130, 250], 1);
  });
});
