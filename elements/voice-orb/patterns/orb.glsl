// A glass ball with veils of colour in it. Lengths are in the box's shorter side.

// A veil of silk: bright at its hem, where `across` is 0, and thinning out behind.
float veil(float across, float soft) {
  return smoothstep(-soft, soft, across) * fades(.8 * max(across, 0.));
}

// `at` is on the unit disc.
vec4 inside(vec2 at, float turns, float pixel) {
  float depth = sqrt(max(1. - dot(at, at), 0.));
  // The glass squeezes what lies near its rim.
  vec2 seen = at * (1.35 - .55 * depth);
  vec2 flow = seen + .3 * sin(2.3 * seen.yx + TURN * uSlow.zw);
  vec2 first = heading(uSlow.x + .1), second = heading(uSlow.y + .4);
  vec4 color = colorAt(.5 + .42 * dot(flow, first));
  // The middle is deeper in tone, and no greyer for it.
  color.rgb *= mix(vec3(1), .25 + .6 * color.rgb, depth * depth * (.7 + .3 * SPEAKING));

  float soft = .02 + pixel + .12 * (1. - depth);
  float calm = IDLE + LISTENING;
  vec3 light = calm * .85 * vColor0.rgb * veil(dot(flow, second) - .15, soft);
  light += calm * .85 * vColor3.rgb * veil(dot(flow, -second) + .25 * dot(flow, first) - .2, soft);
  light += calm * .4 * paler(vColor2, .3).rgb * veil(dot(flow, vec2(second.y, -second.x)) - .1, 2. * soft);

  if (THINKING > 0.) {
    float reach = length(seen), arms = turns - uQuick.x + .5 * reach;
    vec2 shares = vec2(comet(arms), comet(arms + .5));
    shares *= shares * THINKING * smoothstep(0., .3, reach);
    light += shares.x * vColor0.rgb + shares.y * vColor3.rgb;
  }
  if (SPEAKING > 0.) {
    float swell = (.22 + .48 * LEVEL) * (1. - at.x * at.x);
    vec3 heights = swell * sin(vec3(2.6, 3.4, 2.1) * seen.x + TURN * vec3(uQuick.xy, uQuick.z + .3)) * vec3(1, .85, .55);
    // Each ribbon lies between its wave and that wave's mirror image, and is brightest along them.
    vec3 ribbons = clamp(.5 + (abs(heights) - abs(seen.y)) / (.03 + pixel), 0., 1.);
    vec3 outwards = min(abs(seen.y) / (abs(heights) + .01), 1.);
    ribbons *= SPEAKING * (.42 + .45 * outwards * outwards) * smoothstep(0., .7, depth);
    light += ribbons.x * vColor0.rgb + ribbons.y * vColor3.rgb + .5 * ribbons.z * paler(vColor2, .5).rgb;
  }
  vec2 fromLamp = at - vec2(-.4, -.55);
  color = lit(color, light + .4 * fades(2.2 * dot(fromLamp, fromLamp)) * paler(color, .45).rgb);

  float rim = 1. - depth;
  return mix(color, paler(colorAt(.5 + .6 * dot(at, first)), .3), rim * rim);
}

// Rings that close in on the ball, as sound does on an ear.
float incoming(float away, float radius, float pixel) {
  vec2 age = fract(uQuick.x + vec2(0, .5));
  vec2 rings = mix(vec2(.47), vec2(radius), age);
  float width = max(.004 + .007 * LEVEL, .6 * pixel);
  vec2 lines = clamp(.5 - (abs(away - rings) - width) / pixel, 0., 1.);
  return dot(lines, smoothstep(0., .55, age) * (1. - smoothstep(.85, 1., age))) * (.7 + .3 * LEVEL);
}

vec4 paint() {
  float side = min(uBox.x, uBox.y), pixel = uBox.z / side;
  vec2 at = vAt / side;
  float away = length(at);
  if (away > .5) return vec4(0);

  float turns = THINKING + SPEAKING > 0. ? turnsOf(at) : 0.;
  float radius = dot(uStates, vec4(.3 + .008 * sine(uSlow.w), .275 + .04 * LEVEL, .27, .345 + .022 * LEVEL));
  float outline = radius;
  if (SPEAKING > 0.) {
    float lobes = .6 * sine(3. * turns + uQuick.x) + .4 * sine(4. * turns + uQuick.y);
    outline += SPEAKING * (.003 + .008 * LEVEL) * lobes * min(away / radius, 1.);
  }
  float ball = covers(away - outline, pixel);

  vec4 color = vec4(0);
  if (ball < 1.) {
    vec4 tint = colorAt(.5 + .5 * dot(at, heading(uSlow.x + .1)) / away);
    float halo = uGlow * dot(uStates, vec4(.3, .3, .26, .5)) * fades(max(away - outline, 0.) / (.5 - outline));
    float marks = 0.;
    if (LISTENING > 0.) marks += LISTENING * incoming(away, radius, pixel);
    if (THINKING > 0.) marks += THINKING * cometShape(2. * (turns - uQuick.x), .5 * TURN * .36, away - .36, .015, pixel);
    color = tint * min(marks + halo * (1. - marks), 1.);
  }
  return ball > 0. ? mix(color, inside(at / outline, turns, pixel / outline), ball) : color;
}
