// The text with its effects and without them, as premultiplied sRGB in frames of one size.
uniform sampler2D uShaded, uPlain;
// What the step before has drawn.
uniform sampler2D uMeasured;
// The box's left, top, width and height in those frames.
uniform vec4 uBox;
// The page's sRGB colour.
uniform vec3 uPage;
uniform float uRatio;
uniform bool uKeepsAlpha;
out vec4 fragment;

// The linear colour that shows where a pixel is wholly within a letter. `cover` is how much of this one is.
vec3 shownOf(vec4 color, float cover) {
  color /= max(uKeepsAlpha ? color.a : max(cover, color.a), 1e-4);
  return toLinear(color.rgb + (1. - color.a) * uPage);
}

void main() {
  vec2 up = viewportPixel();
  float page = luminanceOfLight(toLinear(uPage));
#if defined(SAMPLE)
  // Each texel takes the mean of one over the contrast at a few points, with the effects and without. The points
  // follow the R2 sequence of Martin Roberts (2018).
  const float POINTS = 32.;
  float first = (floor(up.x) + floor(up.y) * uViewport.z) * POINTS;
  vec3 sum = vec3(0);
  for (float i = 0.; i < POINTS; i++) {
    vec2 at = uBox.xy + fract((first + i) * vec2(.7548777, .5698403)) * uBox.zw;
    ivec2 texel = ivec2(at.x, float(textureSize(uPlain, 0).y) - at.y);
    vec4 plain = texelFetch(uPlain, texel, 0), shaded = texelFetch(uShaded, texel, 0);
    float own = luminanceOfLight(shownOf(plain, plain.a)), shown = luminanceOfLight(shownOf(shaded, plain.a));
    vec2 faintness = (vec2(shown, own) + FLARE) / (page + FLARE);
    if (own > page) faintness = 1. / faintness;
    sum += vec3(min(faintness, 2.), 1) * plain.a * plain.a * (uKeepsAlpha ? shaded.a : 1.);
  }
  fragment = vec4(sqrt(vec3(sum.xy / max(2. * sum.z, 1e-6), sum.z / POINTS)), 1);
#elif defined(AVERAGE)
  // One texel: the factor by which all of the text must move away from the page.
  ivec2 size = textureSize(uMeasured, 0);
  vec3 sum = vec3(0);
  for (int i = 0; i < size.x * size.y; i++) {
    vec3 roots = texelFetch(uMeasured, ivec2(i % size.x, i / size.x), 0).rgb;
    sum += vec3(2. * roots.xy * roots.xy, 1) * roots.z * roots.z;
  }
  float allowed = max(sum.y, sum.z / uRatio);
  fragment = vec4(sum.x > allowed ? allowed / sum.x : 1.);
#else
  vec4 plain = texelFetch(uPlain, ivec2(up), 0), shaded = texelFetch(uShaded, ivec2(up), 0);
  fragment = shaded;
  if (plain.a == 0.) return;
  vec3 shown = shownOf(shaded, plain.a);
  float own = luminanceOfLight(shownOf(plain, plain.a)), given = luminanceOfLight(shown);
  #ifdef ON_AVERAGE
  float factor = max(texelFetch(uMeasured, ivec2(0), 0).r, .01);
  if (factor == 1.) return;
  float limited = (given + FLARE) * (own > page ? 1. / factor : factor) - FLARE;
  #else
  float limited = limitedLuminance(given, own, vec4(page), uRatio);
  if (limited == given) return;
  #endif
  vec3 wanted = toSrgb(withLuminance(shown, limited));
  // A glow beside a letter shares its edge's pixels, and is left as it is.
  float cover = max(plain.a, shaded.a);
  vec4 result = uKeepsAlpha ? vec4(wanted, 1) * shaded.a : colorToShow(wanted, uPage, shaded.a / cover) * cover;
  fragment = mix(shaded, result, plain.a / cover);
#endif
}
