vec3 reliefNormal(vec2 uv) {
  vec2 slope = reliefAt(uv).xy;
  return normalize(vec3(slope, sqrt(max(1. - dot(slope, slope), 1e-4))));
}
