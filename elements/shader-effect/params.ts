import { choice, map, text } from '../../src/index.js';

export const params = {
  /** The GLSL source. It wins over `shader`, and that over a `<script type="x-shader/x-fragment">` child. @group Source */
  code: text(),
  /** The URL of a file with the GLSL source, or of Shadertoy's exported JSON. @group Source */
  shader: text(),
  /** What the shader's alpha means. `opaque` ignores it, as Shadertoy does, and a filter then keeps its subject's shape. @group Source */
  alpha: choice('opaque', ['opaque', 'straight', 'premultiplied']),
  /** When `iMouse.xy` follows the pointer: while it is pressed, or whenever it is over the tag. @group Source */
  pointer: choice('drag', ['drag', 'hover']),
  /** `iChannel0`: the URL of an image or a video, `#id`, `buffer-a` to `buffer-d`, `cube(…)`, `keyboard` or `none`. Unless set, it is the tag's child or the picture under it. @group Channels */
  channel0: map(),
  /** `iChannel1`. @group Channels */
  channel1: map(),
  /** `iChannel2`. @group Channels */
  channel2: map(),
  /** `iChannel3`. @group Channels */
  channel3: map(),
  /** How channels and other samplers are filtered. Unless set, buffers are `linear`. @group Channels */
  channelFilter: choice('mipmap', ['mipmap', 'linear', 'nearest']),
  /** What they show outside 0 to 1. Unless set, buffers `clamp`. @group Channels */
  channelWrap: choice('repeat', ['repeat', 'clamp', 'mirror']),
};
