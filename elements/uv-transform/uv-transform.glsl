// The formulas are those of UV Transform in Arktoon+T 1.2, by Tokage IT Lab.

// Whether `at` lies in the region with this id. Only a repeating texture lets a region run over its edge.
bool inRegion(Params p, vec2 at, float id) {
  return read(p.scrollMap, at).b == id && (p.repeats || at == clamp(at, 0., 1.));
}

// Moves `at` back from the end of its region until `reach` from there is inside too. Filtering would otherwise mix in
// the neighbouring pixels, as a line that travels with the picture.
vec2 keepClear(Params p, vec2 at, vec2 reach, float id) {
  if (inRegion(p, at + reach, id)) return at;
  float room = 0.;
  for (float step = .5; step > .05; step /= 2.) {
    if (inRegion(p, at + reach * (room + step), id)) room += step;
  }
  return at - reach * (1. - room);
}

// UV runs downwards, so a quarter turn counter-clockwise from the right is -v.
vec2 headingOf(int quarter) {
  return vec2(ivec2(quarter == 0, quarter == 3) - ivec2(quarter == 2, quarter == 1));
}

// A mipmapped lookup reaches a whole pixel, and a magnified one half a texel.
vec2 reachOf(vec2 texel) {
  return max(texel / 2., min(texel, abs(uvDx) + abs(uvDy)) * .99);
}

vec2 scroll(Params p, vec2 at, vec2 texel) {
  vec4 region = read(p.scrollMap, at), motion = read(p.scrollSpeedMap, at);
  vec2 heading = headingOf(int(floor(motion.g * 4. + .5)) & 3);
  float extent = dot(abs(heading), region.rg);
  if (region.b == 0. || extent <= 0. || motion.r == 0.) return at;
  at -= heading * extent * cycles(p.scrolled, p.scrollLoop, motion.r / extent);
  if (!inRegion(p, at, region.b)) at += heading * extent;
  vec2 reach = heading * reachOf(texel);
  return inRegion(p, at, region.b) ? keepClear(p, keepClear(p, at, reach, region.b), -reach, region.b) : at;
}

// A box is left, top, width and height. A motion is a quarter turn and a speed. The last box that holds `at` wins.
vec2 scrollRegion(Params p, vec2 at, vec2 texel) {
  vec4 box = vec4(0), motion = box;
  for (int i = 0; i < p.boxes.length(); i++) {
    vec2 within = at - p.boxes[i].xy;
    if (all(bvec4(greaterThanEqual(within, vec2(0)), lessThan(within, p.boxes[i].zw)))) {
      box = p.boxes[i];
      motion = p.motions[i];
    }
  }
  if (motion.y == 0.) return at;
  vec2 low = max(box.xy, 0.), size = max(min(box.xy + box.zw, 1.) - low, 1e-6), heading = headingOf(int(motion.x));
  vec2 moved = fract((at - low) / size - heading * cycles(p.scrolled, p.scrollLoop, motion.y / dot(abs(heading), size))) * size;
  vec2 reach = min(reachOf(texel), size / 2.);
  return mix(at, low + clamp(moved, reach, size - reach), abs(heading));
}

// The picture's sides over the shorter one, or 1 where it turns in UV space.
vec2 stretchOf(Params p) {
  return p.keepsRound ? vec2(uvDy.y, uvDx.x) / min(uvDx.x, uvDy.y) : vec2(1);
}

vec2 turn(Params p, vec2 at, vec2 pivot, float speed) {
  if (speed == 0.) return at;
  float angle = 6.2831853 * cycles(p.turned, p.turnLoop, speed), c = cos(angle), s = sin(angle);
  return pivot + mat2(c, -s, s, c) * ((at - pivot) * stretchOf(p)) / stretchOf(p);
}

vec2 rotate(Params p, vec2 at) {
  vec2 speeds = p.hasRotateSpeedMap ? read(p.rotateSpeedMap, at).rg : vec2(1, 0);
  return turn(p, at, p.hasRotateMap ? read(p.rotateMap, at).rg : vec2(.5), speeds.r - speeds.g);
}

// A circle is its centre, its radius and its speed.
vec2 rotateRegion(Params p, vec2 at) {
  vec4 circle = vec4(0);
  for (int i = 0; i < p.circles.length(); i++) {
    if (length((at - p.circles[i].xy) * stretchOf(p)) < p.circles[i].z) circle = p.circles[i];
  }
  return turn(p, at, circle.xy, circle.w);
}

void uv(Params p, Surface s, inout vec2 at) {
  if (p.scrolls) at = scroll(p, at, s.texel);
  if (p.scrollsRegions) at = scrollRegion(p, at, s.texel);
  if (p.rotates) at = rotate(p, at);
  if (p.rotatesRegions) at = rotateRegion(p, at);
}
