// waves.glsl keeps the water's slope in z and w. Light falls from the top left.
const vec2 TO_LIGHT = vec2(-.6, .8);

#ifdef BENDS
vec3 bend(vec2 uv, vec2 size) {
  vec2 slope = texture(uDye, uv).zw * intensity;
  slope /= 1. + length(slope);
  float facing = -dot(slope, TO_LIGHT);
  float cell = size.x / float(textureSize(uDye, 0).x);
  return vec3(slope * cell * 16., facing * (facing > 0. ? .7 + 2.5 * facing : .6));
}
#else
vec4 paint(vec2 uv) {
  vec4 water = texture(uDye, uv) * intensity;
  float steep = 7. * length(water.zw);
  float crest = (7. * max(water.x, 0.) + .3 * steep) * steep / (steep + .3);
  return tinted(.45 - 3. * dot(water.zw, TO_LIGHT)) * crest / (1. + crest);
}
#endif
