// The dye holds how far the flow has carried each point, as fractions of the box. That shrinks, so the picture heals.
#if defined(STEP)
vec4 fade(vec4 dye, float passed, vec2 moved) {
  return vec4(dye.xy + moved, 0, 0) * exp(-3.2 * passed);
}

vec4 stain(vec4 dye, Touch touch) {
  return dye;
}
#elif defined(BENDS)
vec3 bend(vec2 uv, vec2 size) {
  return vec3(-texture(uDye, uv).xy * size * intensity, 0);
}
#else
vec4 paint(vec2 uv) {
  vec2 carried = texture(uDye, uv).xy;
  float far = 250. * intensity * dot(carried, carried);
  return tinted(.5 + .5 * sin(9. * (carried.x + carried.y))) * far / (1. + far);
}
#endif
