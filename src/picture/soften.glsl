// One step of a blur: a Gaussian along one axis or, with a deviation of 0, a halving.
uniform sampler2D uSource;
// Source pixels for each of this step's; how far this step reaches past the source; 1 if the source's edges go on.
uniform vec3 uPlace;
// The axis, and the standard deviation in source pixels.
uniform vec3 uSpread;
out vec4 fragment;

vec4 tap(vec2 pixel) {
  vec2 size = vec2(textureSize(uSource, 0)), within = clamp(min(pixel, size - pixel) + .5, uPlace.z, 1.);
  return textureLod(uSource, pixel / size, 0.) * within.x * within.y;
}

void main() {
  vec2 pixel = viewportPixel() * uPlace.x - uPlace.y * uSpread.xy;
  vec4 sum = tap(pixel);
  float total = 1.;
  // A tap between two pixels reads both, each by its own weight.
  for (float away = 1.; away < 3. * uSpread.z; away += 2.) {
    vec2 pair = (away + vec2(0, 1)) / uSpread.z, weights = exp(-.5 * pair * pair);
    float weight = weights.x + weights.y;
    vec2 offset = uSpread.xy * (away + weights.y / weight);
    sum += weight * (tap(pixel + offset) + tap(pixel - offset));
    total += 2. * weight;
  }
  fragment = sum / total;
}
