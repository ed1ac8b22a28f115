// A stroke leaves a ridge that sinks at an even pace. The ribbon is what stands above a level, so it narrows to a point
// and has a sharp edge at any resolution. The dye holds the ridge's height, and that times how fresh it is.
const float EDGE = .25;

#ifdef STEP
vec4 fade(vec4 dye, float passed, vec2 moved) {
  float height = max(0., dye.x - passed);
  return vec4(height, height * max(0., dye.y / (dye.x + 1e-4) - passed), 0, 0);
}

vec4 stain(vec4 dye, Touch touch) {
  float height = EDGE + touch.weight - length(touch.offset) / (touch.drop ? 1.6 : 1.);
  // Fresh ribbon lies over older ribbon where they cross.
  float over = max(step(dye.x, height), smoothstep(EDGE, EDGE + .1, height) * (1. - smoothstep(.8, .9, dye.y / (dye.x + 1e-4))));
  float fresh = mix(dye.y / (dye.x + 1e-4), 1., over);
  return max(dye.x, height) * vec4(1, fresh, 0, 0);
}
#else
vec4 paint(vec2 uv) {
  vec2 dye = texture(uDye, uv).xy;
  float cover = clamp((dye.x - EDGE) / (fwidth(dye.x) + 1e-4), 0., 1.);
  return tinted(1.25 * (1. - dye.y / (dye.x + 1e-4))) * cover * min(intensity, 1.);
}
#endif
