// Three numbers in 0..1, the same on every GPU. The PCG3D hash of Mark Jarzynski and Marc Olano (2020).
vec3 hash(ivec3 cell) {
  uvec3 v = uvec3(cell) * 1664525u + 1013904223u;
  for (int pass = 0; pass < 2; pass++) {
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v ^= v >> 16;
  }
  return vec3(v >> 8) / 16777216.;
}

// Smooth value noise in 0..1, with one feature a unit.
float noise(vec3 at) {
  ivec3 cell = ivec3(floor(at));
  vec3 within = smoothstep(0., 1., fract(at));
  float sum = 0.;
  for (int i = 0; i < 8; i++) {
    ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
    vec3 weight = mix(1. - within, within, vec3(corner));
    sum += hash(cell + corner).x * weight.x * weight.y * weight.z;
  }
  return sum;
}
