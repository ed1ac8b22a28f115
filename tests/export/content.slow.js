import { expect } from '@open-wc/testing';
import { exportClip } from 'shader-elements';
import { expectColor, mount, readImage } from '../support/tags.js';

const BUTTON = 'border:0;padding:0;width:120px;height:40px;font:20px/20px sans-serif;color:blue';
const green = (attributes, content = '') =>
  `<shader-effect paused ${attributes} code="void mainImage(out vec4 c, vec2 p) { c = vec4(0, 1, 0, 1); }">${content}</shader-effect>`;
const read = async (blob) => readImage(await createImageBitmap(await blob));

describe('an export', () => {
  for (const [tag, fill] of [
    ['emissive-waves preset="beam" bleed="0"', 'red'],
    ['holo-foil strength="0.01"', 'red'],
    ['holo-foil strength="0.01"', 'linear-gradient(red, red)'],
  ])
    it(`has the fill and the label of a button of ${fill} in <${tag}>`, async () => {
      const html = `<${tag} paused><button style="${BUTTON};background:${fill}">███</button></${tag.split(' ')[0]}>`;
      const image = await read((await mount(html)).toBlob({ width: 240, height: 80 }));
      expect([image.width, image.height]).to.eql([240, 80]);
      expectColor(image.at(40, 40), [255, 0, 0, 255], 40);
      expectColor(image.at(120, 40), [0, 0, 255, 255], 12);
    });

  it('has what lies on top of a background only with `content`', async () => {
    const over = '<div style="width:50px;height:40px;background:#ff000080"></div>';
    const tag = await mount(green('style="display:block;width:100px;height:40px"', over));
    expectColor((await read(tag.toBlob({ width: 100 }))).at(20, 20), [0, 255, 0, 255]);
    const banner = await read(tag.toBlob({ width: 201, height: 77, content: true }));
    expect([banner.width, banner.height]).to.eql([201, 77]);
    expectColor(banner.at(40, 40), [128, 127, 0, 255], 4);
    expectColor(banner.at(160, 40), [0, 255, 0, 255], 2);
  });

  it("has the HTML between a group's tags with `content`", async () => {
    const group = await mount(
      `<div style="display:flex;width:80px;background:blue">${green('width="40" height="40"')}</div>`,
    );
    const frame = (content) => read(exportClip(group, { format: 'apng', duration: 0.1, fps: 10, width: 80, content }));
    const [bare, full] = [await frame(false), await frame(true)];
    expect(bare.at(60, 20)[3]).to.equal(0);
    expectColor(full.at(60, 20), [0, 0, 255, 255], 2);
    expectColor(full.at(20, 20), [0, 255, 0, 255], 2);
  });
});
