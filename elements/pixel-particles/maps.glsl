uniform sampler2D src;
uniform sampler2D colors;
uniform sampler2D palette;
// The box's left, top, width and height in the viewport's pixels.
uniform vec4 uBox;

// Lets coarsen() read a plain sampler as it reads a layer's map.
#define Map sampler2D
vec4 texel(Map map, ivec2 at) { return texelFetch(map, at, 0); }
vec2 sizeOf(Map map) { return vec2(textureSize(map, 0)); }

// The colour at 0 to 1 along `colors`.
vec4 colorAt(float along) {
  float width = sizeOf(colors).x;
  return texel(colors, ivec2(clamp(along * width, 0., width - 1.), 0));
}
