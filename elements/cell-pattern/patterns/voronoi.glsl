// Pebbles: each point belongs to the nearest of nine wandering seeds, which are taken a row of three at a time.
struct Row {
  highp vec3 x, y, random;
};

Row rowOf(vec2 cell, vec2 within, float down) {
  vec4 random = randoms(int(cell.x) + int(seed) * 31 + ivec4(-1, 0, 1, 0), ivec4(cell.y + down));
  vec4 x = wave(random * 7. + turns[0].x), y = wave(random * 61. + turns[0].y);
  return Row(vec3(-.5, .5, 1.5) + wander * .42 * x.xyz - within.x, down + .5 + wander * .42 * y.xyz - within.y, random.xyz);
}

// `best` holds the offset to the nearest seed so far, its random number, and the square of its distance.
void keepNearest(inout vec4 best, Row row) {
  vec3 far = row.x * row.x + row.y * row.y;
  best = far.x < best.w ? vec4(row.x.x, row.y.x, row.random.x, far.x) : best;
  best = far.y < best.w ? vec4(row.x.y, row.y.y, row.random.y, far.y) : best;
  best = far.z < best.w ? vec4(row.x.z, row.y.z, row.random.z, far.z) : best;
}

// Summed over the borders with a row's seeds, this gives a smooth minimum of their distances, which rounds the corners.
float borders(vec4 best, Row row) {
  vec3 x = row.x - best.x, y = row.y - best.y, apart = x * x + y * y;
  vec3 away = .5 * (row.x * row.x + row.y * row.y - best.w) * inversesqrt(apart + 1e-9);
  return dot(exp2(-away * 26.), step(1e-6, apart));
}

vec4 paint(vec2 at) {
  vec3 place = unparted(at);
  vec2 cell = floor(place.xy), within = place.xy - cell;
  Row above = rowOf(cell, within, -1.), level = rowOf(cell, within, 0.), below = rowOf(cell, within, 1.);
  vec4 best = vec4(9);
  keepNearest(best, above);
  keepNearest(best, level);
  keepNearest(best, below);
  float inside = -log2(borders(best, above) + borders(best, level) + borders(best, below)) / 26. - .022 * size;
  float light = lightAt(at + best.xy * .7), cover = clamp(inside / pixel + .5, 0., 1.) * place.z;
  vec4 pebble = ink(.42 * light + .2 * wave(dot(place.xy + best.xy, vec2(.06, .045)) + turns[0].z) + .3 * (best.z - .5) + .2 * (best.x + best.y));
  pebble = lit(pebble, .16 * max(0., 1. - inside * 22.) * (best.x + best.y + .3));
  return mix(ground(), pebble, cover * min(1., .15 + light));
}
