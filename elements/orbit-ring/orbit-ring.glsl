// Lengths are in shorter sides of the box, from its middle, with y up. After yoshikawaaan's orbit shader.
uniform vec4 uPlaces,   // the orbit's focus, and the planet
  uEllipse,             // the half axes as seen, and the cosine and sine of the roll
  uSizes,               // thickness, planet radius, sun radius, eccentricity
  uLooks,               // trail (negative on a clockwise orbit), shading, glow, the sign of the tilt
  uRingColor, uPlanetColor, uSunColor;
uniform float uMean;    // the planet's mean anomaly, in turns
uniform int uParts;     // bits: ring and trail, sun, planet
out vec4 fragment;

float pixel;

void paint(vec3 color, float alpha) {
  fragment = mix(fragment, vec4(toSrgb(color), 1), alpha);
}

// How much of a pixel at this distance from a line's middle the line covers.
float band(float away, float halfWidth) {
  return clamp((min(halfWidth, away + pixel / 2.) - max(-halfWidth, away - pixel / 2.)) / pixel, 0., 1.);
}

// The cosine and sine of the ellipse's nearest point, by Carl Chatfield's iteration on the evolute.
vec2 nearestOnEllipse(vec2 at, vec2 axes) {
  vec2 corner = abs(at), along = vec2(.7071);
  for (int i = 0; i < 4; i++) {
    vec2 centre = (axes * axes - axes.yx * axes.yx) * along * along * along / axes, offset = corner - centre;
    along = normalize(clamp((offset * length(axes * along - centre) / max(length(offset), 1e-9) + centre) / axes, 1e-6, 1.));
  }
  return along * (step(0., at) * 2. - 1.);
}

// Paints the ring and the trail. Given the sign of the tilt, only the half that is nearer the viewer.
void ring(vec2 at, float side) {
  vec2 axes = max(uEllipse.xy, 1e-3);
  at = at * mat2(uEllipse.zw, -uEllipse.w, uEllipse.z) + vec2(axes.x * uSizes.w, 0);
  vec2 along = axes.x == axes.y ? normalize(at + 1e-9) : nearestOnEllipse(at, axes);
  float away = distance(at, axes * along), shown = float(along.y * side <= 0.);
  if (uSizes.x > 0.) paint(uRingColor.rgb, shown * uRingColor.a * band(away, max(uSizes.x, pixel) / 2.));
  if (uLooks.x == 0.) return;
  float mean = (atan(along.y, along.x) - uSizes.w * along.y) / 6.2831853;
  float fresh = max(0., 1. - fract((uMean - mean) * sign(uLooks.x)) / abs(uLooks.x));
  float width = max(uSizes.x / 2., uSizes.y * fresh * .75);
  paint(uPlanetColor.rgb, shown * uPlanetColor.a * fresh * sqrt(fresh) * band(away, width));
}

void body(vec2 at, float radius, vec4 color) {
  if (radius == 0.) return;
  float away = length(at), beyond = max(0., 1. - max(0., away - radius) / min(radius * 2.5, .09));
  paint(color.rgb, color.a * uLooks.z * .6 * beyond * beyond * beyond);
  vec3 normal = vec3(at, sqrt(max(0., radius * radius - away * away))) / max(radius, away);
  float lit = max(0., dot(normal, vec3(-.48, .6, .64)) * .6 + .4);
  vec3 ball = color.rgb * (vec3(.1, .08, .2) + lit * lit) + .2 * pow(lit, 12.);
  paint(mix(color.rgb, ball, uLooks.y), color.a * band(away, radius));
}

void main() {
  pixel = 1. / min(uViewport.z, uViewport.w);
  vec2 at = (viewportPixel() - uViewport.zw / 2.) * pixel;
  fragment = vec4(0);
  if ((uParts & 1) > 0) ring(at - uPlaces.xy, 0.);
  if ((uParts & 2) > 0) {
    body(at - uPlaces.xy, uSizes.z, uSunColor);
    // The near half of the ring passes in front of the sun.
    if (distance(at, uPlaces.xy) < uSizes.z) ring(at - uPlaces.xy, uLooks.w);
  }
  if ((uParts & 4) > 0) body(at - uPlaces.zw, uSizes.y, uPlanetColor);
}
