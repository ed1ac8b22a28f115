in vec2 vAt;
in vec4 vState;
in vec4 vColor;
in vec2 vExtent;

// What is the same at three corners need not be exactly that between them, so main() rounds it.
vec2 extent;

// A built-in sprite at a point: its alpha, and its tone from 0 where it is brightest to 1.
vec2 builtIn(vec2 at, float life, float chance) {
  float away = length(at);
  // Whole pixels from the centre.
  vec2 steps = floor(abs(at) * extent / 2. + .25);
#if defined(STAR)
  vec2 root = sqrt(steps / (extent / 2.));
  return vec2(root.x + root.y < 1.12, away * away * 1.5);
#elif defined(DISC)
  return vec2(away < .97, away * away);
#elif defined(GLOW)
  return vec2(1. - smoothstep(0., 1., away), away);
#elif defined(SQUARE)
  return vec2(1, .5 - at.x / 2.);
#elif defined(RING)
  return vec2(away < 1. && away > 1. - max(2.1 * length(at / extent) / (away + 1e-6), .3 * pow(1. - life, 3.)), 0);
#elif defined(FLAKE)
  float far = max(steps.x, steps.y);
  float near = min(steps.x, steps.y);
  float arm = floor(extent.y / 2.);
  return vec2(near == 0. && (far != 1. || arm < 2.) || near == far && far < arm, away);
#elif defined(PUFF)
  // A lumpy ball lit from the top left, which a growing hole eats away from below.
  float edge = .86 + .14 * abs(sin(atan(at.y, at.x + 1e-6) * 2.5 + chance * 20. + life * 2.));
  bool eaten = distance(at, vec2(chance * 1.4 - .7, .8)) < (life - .55) * 4.;
  return vec2(away < edge && !eaten, floor(clamp(distance(at, vec2(-.3, -.4)) * 2.4 - .55, 0., 2.)) / 2.);
#else
  // A crescent whose tip races around the centre, and whose tail catches up, with speed lines inside it.
  float around = atan(at.y, at.x + 1e-6) / 4.8 + .5;
  float tip = 1. - pow(1. - life, 5.);
  float tail = life * life;
  float along = (around - tail) / (tip - tail + 1e-4);
  float depth = 1. - away;
  float line = 2.2 / extent.y;
  float thickness = 2.1 * along * along * pow(max(0., 1. - along), .8) * (1.1 - life) + line;
  bool blade = depth < thickness;
  bool streak = abs(mod(depth, .14) - .12) < line / 2. && depth > .2 && depth < along * .75 && along < .92 - life * .4;
  // A dark rim keeps the bright edge visible on a white page.
  float tone = blade ? max(depth / thickness * .75 + (1. - along) * .5 - .1, depth < line || along > .96 ? .65 : 0.) : .7;
  return vec2(depth > 0. && along > 0. && along < 1. && (blade || streak), tone);
#endif
}

// The alpha of a built-in sprite whose edge is smooth. Those that have no such form keep `hard`.
float softAlpha(vec2 at, float life, float hard) {
  // How far inside the circle round the sprite this is, and the same for its square, in pixels.
  float away = length(at);
  float disc = (1. - away) * away / (2. * length(at / extent) + 1e-9) + float(away < .01);
  vec2 square = clamp((1. - abs(at)) * extent / 2., 0., 1.);
#if defined(SQUARE)
  return square.x * square.y;
#elif defined(DISC)
  return clamp(disc, 0., 1.);
#elif defined(RING)
  return clamp(min(disc, max(2., .15 * pow(1. - life, 3.) * extent.y) - disc), 0., 1.);
#elif defined(STAR)
  vec2 root = sqrt(abs(at) + .004);
  return clamp((1.08 - root.x - root.y) / length(1. / (root * extent)) + .5, 0., 1.);
#elif defined(FLAKE)
  // One of six arms, with a pair of twigs.
  float angle = abs(mod(atan(at.y, at.x + 1e-6) + .5236, 1.0472) - .5236);
  vec2 arm = away * vec2(cos(angle), sin(angle));
  float gap = min(arm.y, max(abs(arm.x - .5 - arm.y) * .7, arm.y - .24));
  return clamp(min((.06 - gap) * extent.y / 2. + .5, disc), 0., 1.);
#else
  return hard;
#endif
}

void main() {
  extent = round(vExtent * 64.) / 64.;
  if (max(abs(vAt.x), abs(vAt.y)) > 1.) discard;
  vec2 cells = vec2(columns, rows);
  vec2 uv = vAt * .49999 + .5;
  vec2 cell = floor(uv * cells);
  vec2 centre = SMOOTH ? uv : (cell + .5) / cells;
#ifdef GRID
  // Where the screen's grid is the coarser one, the sprite's own would only make it uneven.
  centre = mix(centre, uv, greaterThan(cells, extent));
  cell = ownCell();
#endif
#ifdef SRC
  vec2 place = (round(vState.zw) + centre) / sheet;
  vec4 color;
  if (SMOOTH) {
    color = textureLod(src, place, log2(sizeOf(src).y / sheet.y / max(extent.y, 1.)) - .5);
    color = vec4(color.rgb / max(color.a, 1e-3), color.a) * vColor;
  } else {
    color = texel(src, ivec2(place * sizeOf(src) + 1e-3));
    color = vec4(toSrgb(color.rgb * toLinear(vColor.rgb)), color.a * vColor.a);
  }
  float alpha = color.a;
#else
  vec2 shape = builtIn(centre * 2. - 1., vState.x, vState.y);
  float alpha = SMOOTH ? softAlpha(vAt, vState.x, shape.x) : shape.x;
  vec4 color = (SHADED ? colorAt(mix(vState.x, shape.y, shading)) : vColor) * vec4(1, 1, 1, alpha);
#endif
  float left = fade > 0. ? min(1., (1. - vState.x) / fade) : 1.;
#ifdef MERGE
  fragment = vec4(alpha * left * .2);
#else
  emit(color * vec4(1, 1, 1, left), cell);
#endif
}
