// fract(count * factor), for a count that splitCycles() has split. The factor is cut into halves of 12 bits, so every
// large product is exact and its whole cycles can be dropped without error.
float cycles(vec3 count, float factor) {
  float high = uintBitsToFloat(floatBitsToUint(factor) & 0xfffff000u);
  vec4 parts = fract(vec2(high, factor - high).xxyy * count.xyxy);
  return fract(dot(parts, vec4(1)) + factor * count.z);
}

// The same under a `period`, as cyclesAt() has it. `loop` comes from splitLoop().
float cycles(vec3 count, vec2 loop, float factor) {
  if (loop.x == 0.) return cycles(count, factor);
  float rate = loop.x * factor, whole = sign(rate) * floor(abs(rate) + .5);
  return fract(whole == 0. ? rate / 6.2831853 * sin(6.2831853 * loop.y) : whole * loop.y);
}
