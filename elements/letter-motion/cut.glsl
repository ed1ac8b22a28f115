// The sprites in the page's own paint, and how much of each pixel all glyphs at rest cover together.
uniform sampler2D uPlain, uCoverage;
uniform float uMargin;
// The text under its effects, and its box in the pixels of that and of the lettering.
uniform sampler2D uShaded;
uniform vec4 uShadedBox, uShadedPlace;
in vec2 vInAtlas, vInLettering;
in vec4 vInside;
out vec4 fragment;

// In ems: half the width over which one territory fades into the next.
const float BORDER = .1;

void main() {
  fragment = texelFetch(uPlain, ivec2(vInAtlas), 0);
#ifdef SHADED
  vec2 size = vec2(textureSize(uShaded, 0));
  vec2 pixel = uShadedBox.xy + (vInLettering - uShadedPlace.xy) / uShadedPlace.zw * uShadedBox.zw;
  vec4 shaded = textureLod(uShaded, vec2(pixel.x, size.y - pixel.y) / size, 0.) * float(pixel == clamp(pixel, vec2(0), size));
  float covered = texelFetch(uCoverage, ivec2(vInLettering + uMargin), 0).a;
  // What lies on glyphs goes with those glyphs. What lies between them, such as a glow, goes with the nearest.
  float onGlyphs = min(1., covered / max(shaded.a, 1e-3));
  vec4 inside = smoothstep(-BORDER, BORDER, vInside);
  float near = inside.x * inside.y * inside.z * inside.w;
  // Two parts that are laid over each other let more through than their sum, so each takes that much more.
  if (shaded.a > 1e-3) near = (1. - pow(1. - min(shaded.a, .99), near)) / min(shaded.a, .99);
  fragment = shaded * mix(near, min(1., fragment.a / max(covered, 1e-3)), onGlyphs);
#endif
}
