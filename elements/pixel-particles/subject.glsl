#define SUBJECT

// Whether the subject covers a point, which is in the viewport's pixels.
bool covers(vec2 at) {
  vec2 box = (at - uBox.xy) / uBox.zw;
  return box == clamp(box, 0., 1.) && coverageAt(box) > .5;
}

// Where a particle is born, in the viewport's pixels, and 1 if there is such a place. It is the first of a fixed series
// of tries that the subject covers. The subject hides its particles, so one that lies deep inside goes out to an edge.
vec3 pointOfSubject(ivec3 id, vec2 first, float unit) {
  for (int i = 0; i < 96; i++) {
    vec2 at = uBox.xy + fract(first + float(i) * vec2(.7548777, .5698403)) * uBox.zw;
    if (!covers(at)) continue;
    vec2 way = sin(6.2831853 * hash(id + ivec3(0, 0, 3)).x + vec2(0, 1.5707963));
    float inside = unit * .12;
    float outside = length(uBox.zw);
    if (!covers(at + way * inside)) return vec3(at, 1);
    for (int halving = 0; halving < 10; halving++) {
      float middle = (inside + outside) / 2.;
      if (covers(at + way * middle)) inside = middle;
      else outside = middle;
    }
    return vec3(at + way * inside, 1);
  }
  return vec3(0);
}
