// A picture off screen at a point of the tag's box, 0..1 from its top left: premultiplied sRGB, and transparent where
// nothing was drawn. `box` is the box's left, top, width and height in its pixels, and `level` is a mipmap level.
vec4 offscreenAt(sampler2D picture, vec4 box, vec2 at, float level) {
  vec2 size = vec2(textureSize(picture, 0)), pixel = box.xy + at * box.zw;
  vec2 within = clamp(min(pixel, size - pixel) / exp2(level) + .5, 0., 1.);
  return textureLod(picture, vec2(pixel.x, size.y - pixel.y) / size, level) * within.x * within.y;
}
