// A map that a layer reads for itself. `uv` is where this point lies on it, moved and wrapped.
struct Map {
  highp int id;
  highp vec2 uv;
};

// The composer defines these three. A map that is not set is one white texel.
vec4 read(Map map, vec2 uv);
vec4 texel(Map map, ivec2 at);
vec2 sizeOf(Map map);

// A 1D map at x: its top row, filtered and repeating.
vec4 readRow(Map map, float x) {
  float width = sizeOf(map).x;
  x = fract(x) * width - .5;
  int left = int(floor(x)), last = int(width) - 1;
  return mix(texel(map, ivec2(left < 0 ? last : left, 0)), texel(map, ivec2(left < last ? left + 1 : 0, 0)), fract(x));
}

// Samplers clamp and the shader wraps, so filtering never mixes one edge of a picture into the other.
vec2 wrap_repeat(vec2 uv) { return fract(uv); }
vec2 wrap_clamp(vec2 uv) { return clamp(uv, 0., 1.); }
vec2 wrap_mirror(vec2 uv) { return 1. - abs(mod(uv, 2.) - 1.); }

vec4 ownTexel(sampler2D map, ivec2 at) {
  return texelFetch(map, clamp(at, ivec2(0), textureSize(map, 0) - 1), 0);
}

// `cell` is the map's x, y, width and height on its page of the pack.
vec4 packedTexel(highp sampler2DArray pack, vec4 cell, float page, bool srgb, ivec2 at) {
  vec4 value = texelFetch(pack, ivec3(ivec2(cell.xy) + clamp(at, ivec2(0), ivec2(cell.zw) - 1), page), 0);
  return srgb ? vec4(toLinear(value.rgb), value.a) : value;
}

vec4 packedFiltered(highp sampler2DArray pack, vec4 cell, float page, bool srgb, vec2 uv) {
  vec2 at = uv * cell.zw - .5, weight = fract(at);
  ivec2 corner = ivec2(floor(at));
  return mix(
    mix(packedTexel(pack, cell, page, srgb, corner), packedTexel(pack, cell, page, srgb, corner + ivec2(1, 0)), weight.x),
    mix(packedTexel(pack, cell, page, srgb, corner + ivec2(0, 1)), packedTexel(pack, cell, page, srgb, corner + 1), weight.x),
    weight.y);
}
