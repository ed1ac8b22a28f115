// Linear light from the level before; for SPILL, the finished halo.
uniform sampler2D uSource;
// The halo's left, bottom, width and height in the last viewport's pixels.
uniform vec4 uPlace;
// The halo's size, in widths of the band along its edge where it fades out.
uniform vec2 uFade;
uniform float uStrength, uWide;
out vec4 fragment;

// Nothing shines outside the halo. Clamping would smear its edge outwards and count it many times.
vec3 tap(vec2 uv) {
  vec2 within = clamp((.5 - abs(uv - .5)) * vec2(textureSize(uSource, 0)) + .5, 0., 1.);
  return textureLod(uSource, uv, 0.).rgb * within.x * within.y;
}

vec3 corners(vec2 uv, float texels) {
  vec2 reach = texels / vec2(textureSize(uSource, 0));
  return (tap(uv + reach) + tap(uv - reach) + tap(uv + reach * vec2(1, -1)) + tap(uv - reach * vec2(1, -1))) / 4.;
}

void main() {
  vec2 pixel = viewportPixel(), uv = pixel / uViewport.zw;
#if defined(HALVE)
  fragment = vec4(mix(tap(uv), corners(uv, 1.), .6), 1);
#elif defined(WIDEN)
  fragment = vec4(mix(corners(uv, .4), corners(uv, .9), .4), 1) * uWide;
#elif defined(SHAPE)
  vec3 light = corners(uv, .5) * uStrength;
  // Brightness saturates as on film, and the hue stays. The faintest light is dropped, or it would veil the box.
  float peak = max(max(light.r, light.g), max(light.b, 1e-6));
  float alpha = 1. - exp(-2.2 * pow(peak * peak / (peak + .012), .8));
  // The glow ends before the halo does, so no edge shows.
  vec2 room = smoothstep(0., 1., (.5 - abs(uv - .5)) * uFade - .05);
  fragment = vec4(toSrgb(light / peak), 1) * alpha * room.x * room.y;
#else
  fragment = textureLod(uSource, (pixel - uPlace.xy) / uPlace.zw, 0.);
#endif
}
