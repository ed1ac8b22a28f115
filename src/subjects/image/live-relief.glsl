// Four steps from a picture to its relief. Places are in texels of the map, whose row 0 is the picture's top.
uniform sampler2D uPicture, uSource;
uniform vec3 uGround;
uniform bool uKeyed;
// The longest distance that the map holds, and how far a step of the flood looks.
uniform float uLongest, uJump;
out vec4 fragment;

float coverageAt(vec2 at) {
  vec2 inner = uViewport.zw - 2., uv = (at - 1.) / inner;
  if (uv != clamp(uv, 0., 1.)) return 0.;
  vec4 color = textureLod(uPicture, uv, log2(max(float(textureSize(uPicture, 0).x) / inner.x, 1.)));
  return color.a * (uKeyed ? figureOf(color.rgb / max(color.a, 1e-4), uGround).a : 1.);
}

// A place on the outline takes two bytes for each axis. Zeros mean that none is known.
vec4 packPlace(vec2 place) {
  vec2 whole = round(place / uViewport.zw * 65535.);
  return vec4(floor(whole / 256.), mod(whole, 256.)) / 255.;
}

vec2 unpackPlace(vec4 bytes) {
  return bytes == vec4(0) ? vec2(-1e5) : (bytes.xy * 256. + bytes.zw) / 257. * uViewport.zw;
}

// The bytes that relief.glsl reads, from a slope with y down, a depth and a thickness.
vec4 packRelief(vec2 slope, float depth, float thickness) {
  vec3 centred = vec3(slope.x, -slope.y, asinh(clamp(depth / uLongest, -1., 1.) * sinh(3.)) / 3.);
  return vec4((128. + 127. * centred) / 255., 2. * thickness / uLongest);
}

float depthAt(vec2 at) {
  float centred = (textureLod(uSource, at / uViewport.zw, 0.).z * 255. - 128.) / 127.;
  return sinh(3. * centred) / sinh(3.) * uLongest;
}

// How far a ray from inside runs before it leaves the figure.
float reachAlong(vec2 from, vec2 heading, float depth) {
  float reach = 0.;
  for (int i = 0; i < 14 && depth > 0.; i++) {
    reach += max(depth, .5 + .3 * reach);
    vec2 at = from + reach * heading, within = clamp(at, vec2(.5), uViewport.zw - .5);
    float last = depth;
    depth = depthAt(within) - distance(at, within);
    // It has stepped over the outline, which lies where the depth passed 0.
    if (depth <= 0.) return reach - max(last, (.5 + .3 * reach) / 1.3) * depth / (depth - last);
  }
  return reach;
}

void main() {
  vec2 at = viewportPixel();
#if defined(SEED)
  // A texel next to the outline notes the nearest point of it, from where its coverage crosses a half.
  float own = coverageAt(at) - .5;
  vec2 nearness = vec2(0);
  for (int side = 0; side < 4; side++) {
    vec2 next = vec2(side < 2, side > 1) * (side % 2 == 0 ? 1. : -1.);
    float other = coverageAt(at + next) - .5;
    vec2 crossing = next * abs(own - other) / max(abs(own), 1e-3);
    if ((own > 0.) != (other > 0.)) nearness = mix(nearness, crossing, greaterThan(abs(crossing), abs(nearness)));
  }
  fragment = nearness == vec2(0) ? vec4(0) : packPlace(at + nearness / dot(nearness, nearness));
#elif defined(FLOOD)
  // The jump flood of Guodong Rong and Tiow-Seng Tan (2006).
  float least = 1e4;
  fragment = vec4(0);
  for (int i = 0; i < 9; i++) {
    vec2 other = clamp(at + uJump * vec2(i % 3 - 1, i / 3 - 1), vec2(.5), uViewport.zw - .5);
    vec4 bytes = texelFetch(uSource, ivec2(other), 0);
    float apart = distance(unpackPlace(bytes), at);
    if (apart < least) fragment = bytes;
    least = min(least, apart);
  }
#elif defined(MEASURE)
  vec2 away = at - unpackPlace(texelFetch(uSource, ivec2(at), 0));
  float side = coverageAt(at) > .5 ? 1. : -1.;
  fragment = packRelief(-side * away / max(length(away), 1e-4), side * length(away), 0.);
#else
  fragment = texelFetch(uSource, ivec2(at), 0);
  float depth = depthAt(at);
  if (depth <= 0.) return;
  // A still picture is inflated by solving a Poisson equation. For a disc, a stripe or any ellipse, its solution and
  // slope follow exactly from the chords through a point, and for other shapes nearly so.
  const float CHORDS = 8.;
  float narrowness = 0.;
  vec2 lean = vec2(0);
  for (float chord = 0.; chord < CHORDS; chord++) {
    vec2 heading = sin(3.1415927 * (chord / CHORDS + vec2(.5, 0)));
    float ahead = reachAlong(at, heading, depth), behind = reachAlong(at, -heading, depth);
    narrowness += 1. / (ahead * behind * CHORDS);
    lean += heading * (1. / ahead - 1. / behind) / CHORDS;
  }
  float thickness = inversesqrt(2. * narrowness);
  fragment = packRelief(normalize(vec3(lean * thickness, 1)).xy, depth, thickness);
#endif
}
