// One light and an ambient colour. See Lighting in lighting.ts for when the two functions run.
uniform vec3 uLight, uAmbient;
// 1 if the material is lit; the exposure; how much light passes through it.
uniform vec3 uMatte;

void describe(inout Surface s) {
  // Nothing refracts, so clear glass keeps a quarter of its opacity, which still shows its shape.
  s.alpha *= 1. - .75 * uMatte.z * transmissionMap(s.baseUv).r;
}

void illuminate(inout Surface s) {
  // Half Lambert, a little steepened, shows form on the dark side too. The light tops up the ambient, so nothing clips.
  float facing = max(.5 + .5 * dot(s.normal, toLight(uLightDirection)), 0.);
  vec3 light = uAmbient + uLight * facing * sqrt(facing) * (1. - uAmbient);
  s.color = s.base * mix(vec3(1), light * uMatte.y, uMatte.x);
}
