// On a mesh, the side of a slab of snow: the band within about one depth of where the vertex stage's heap is complete.
float slabSide(Params p, Surface s, float ragged) {
  vec3 dx = dFdx(s.position), dy = dFdy(s.position), normal = cross(dx, dy);
  float slope = length(cross(dy, normal) * dFdx(s.heaped) + cross(normal, dx) * dFdy(s.heaped)) / max(dot(normal, normal), 1e-30);
  float within = depthOf(p) * (1.25 + ragged) * slope - (1. - s.heaped);
  return step(1e-2, slope) * clamp(within / max(fwidth(s.heaped), 1e-6), 0., 1.) * min(s.heaped * 50., 1.);
}

// Tiny crystals, each of which catches the light for a moment, sooner or later as the view turns.
float glint(Params p, Surface s) {
  vec3 at = s.anchor * 26., chance = hash(ivec3(floor(at)));
  vec3 apart = fract(at) - .25 - .5 * chance;
  // Distance on the screen, in pixels, keeps a glint round and about one size at any slant.
  mat2x3 screen = mat2x3(dFdx(at), dFdy(at));
  float pixels = length(inverse(transpose(screen) * screen + mat2(1e-9)) * (apart * screen));
  float flash = smoothstep(.6, 1., sin(6.2831853 * (p.twinkle + chance.x * 9. + s.view.x)));
  return max(1. - pixels / max(1.4, s.size.y * .004), 0.) * flash * step(chance.y, p.sparkle * .6);
}

// Bends the normal into drifts, and returns how far this point lies in their shade. Snow that is only lit has no form
// under a flat light, such as a toon's.
float drift(Params p, inout Surface s, float cover) {
  vec3 at = s.anchor * 6. + sin(s.anchor.yzx * 5.);
  vec3 slope = cos(at) * cos(at.yzx * 1.37) + .4 * cos(at.zxy * 2.3 + 1.) * cos(at * 2.9);
  s.normal = normalize(s.normal + .4 * p.drifts * cover * (slope - s.normal * dot(slope, s.normal)));
  return p.drifts * (1. - smoothstep(-.5, .75, dot(s.normal, cameraAxes * vec3(-.8, .55, .2))) * .95);
}

void material(Params p, inout Surface s) {
  float broad = lumps(p, s.anchor * 7.);
  float ragged = .55 * broad + .4 * lumps(p, s.anchor.zxy * 19. + broad * 4.) + .25 * lumps(p, s.anchor.yzx * 53.);
  // Noise dies away at both ends of the range, so 0 is still bare and 1 still buried.
  float cover = coverOf(p, dot(s.normal, p.up) + ragged * min(12. * min(p.amount, 1. - p.amount), 1.));
  float edgeOn = pow(max(1. - abs(dot(s.normal, s.view)), 1e-9), p.fresnelPower);
  vec4 snow = mix(p.color, p.fresnelColor, min(p.fresnel * edgeOn, 1.));
#ifdef RELIEF
  // A flat face is level with the weather all over, so noise would scratch it. The cap stands for most of the range,
  // and after that the face whitens evenly.
  if (p.deep) cover = smoothstep(.7, 1., p.amount);
  #ifdef LETTERING
  // White snow shows on white letters only if they lie in its shade. The smallest need all of their brightness.
  float pale = smoothstep(.7, .9, min(s.base.r, min(s.base.g, s.base.b))) * min(p.color.r, min(p.color.g, p.color.b));
  pale *= p.color.a * smoothstep(15., 30., p.unit) * smoothstep(0., .2, p.amount);
  if (p.deep) s.base *= mix(vec3(1), p.fresnelColor.rgb * .95, pale);
  #endif
#endif
  if (p.deep) cover = max(cover, slabSide(p, s, 2. * ragged));
  cover *= snow.a;
  if (p.drifted) snow.rgb = mix(snow.rgb, p.fresnelColor.rgb * p.fresnelColor.rgb * .8, drift(p, s, cover));
#ifdef RELIEF
  if (p.rimed) {
    snow = rimeOf(p, s);
    cover = snow.a;
  }
#endif
  s.base = mix(s.base, snow.rgb, cover);
#ifdef RELIEF
  if (p.deep) cover = max(cover, cap(p, s));
#endif
  s.roughness = mix(s.roughness, .9, cover);
  s.metalness *= 1. - cover;
  s.emission *= 1. - cover;
#ifdef RELIEF
  // On a light page a glint would be a hole in the cap's outline.
  if (p.deep) cover *= 1. - max(p.pageTone, 0.);
#endif
  if (p.sparkles) s.emission += 2. * cover * glint(p, s);
}

// Three sheets of flakes fall in front of the picture, the nearer ones larger and faster. Each is a grid with at most
// one flake in a cell, which repeats every `rows` cells.
void finish(Params p, Surface s, inout vec4 color) {
  float side = sqrt(s.size.x * s.size.y);
#ifdef RELIEF
  // Flakes in proportion to a word or an icon would be dust.
  if (p.proportional) side = max(side, 240. * s.size.x / s.cssSize.x);
#endif
  vec2 at = s.pixel / side, margin = min(s.box, 1. - s.box) * s.size / min(s.size.x, s.size.y);
  at.x += at.y * clamp(p.up.x / max(p.up.y, .3), -2., 2.);
  // Flakes thin out towards the sides of the box, so that it shows no edge.
  float fade = smoothstep(0., .12, margin.x) * smoothstep(0., .12, margin.y);
#ifdef LABEL
  // Behind a label, flakes would read as punctuation.
  fade *= 1. - .92 * smoothstep(8., 18., edgeAt(s.uv));
#endif
#ifdef LETTERING
  // So they would among small letters, whose dots are no larger.
  if (p.proportional) fade *= mix(.15, 1., smoothstep(33., 54., p.unit));
#endif
  // In front of a figure they would be holes in it.
  if (p.cutOut && p.proportional) fade *= 1. - color.a;
  vec4 fallen = vec4(color.rgb * color.a, color.a);
  for (int sheet = 0; sheet < 3; sheet++) {
    float cells = 15. - 4. * float(sheet), turn = 6.2831853 * p.sway;
    vec2 grid = at * cells;
    // A period leaves few rows, whose repeats would show if the columns were level.
    grid.y -= p.fall + p.stagger * floor(grid.x);
    vec3 chance = hash(ivec3(floor(grid.x), mod(floor(grid.y) + .5, p.rows), sheet));
    vec2 centre = .5 + (chance.xy - .5) * vec2(.36, .7) + vec2(.18 * sin(turn + chance.y * 40.), 0);
    float radius = .045 + .035 * fract(chance.x * 9.), apart = length(fract(grid) - centre), soft = cells / side + radius * .3;
    float flake = clamp((radius - apart) / soft + .5, 0., 1.) * clamp((p.snowfall * 1.1 - chance.z) * 10., 0., 1.) * fade * p.color.a;
    // Against an unknown page, a flake takes the snow's shaded colour: it shows on white and on black.
    vec3 tint = toSrgb(mix(p.fresnelColor.rgb, p.color.rgb, .3 + .7 * fallen.a));
    fallen = mix(fallen, vec4(tint, 1), flake * (.65 + .15 * float(sheet)));
  }
  color = vec4(fallen.rgb / max(fallen.a, 1e-4), fallen.a);
}
