// Three strands of light round an empty middle. Lengths are in the box's shorter side.

vec4 paint() {
  float side = min(uBox.x, uBox.y), pixel = uBox.z / side;
  vec2 at = vAt / side;
  float away = length(at);
  if (away > .5 || away < .1) return vec4(0);
  float turns = turnsOf(at);

  // At rest the strands lie on each other. Listening, they part into rings; speaking, they swing.
  float radius = dot(uStates, vec4(.3 + .008 * sine(uSlow.w), .31, .3, .325 + .025 * LEVEL));
  vec3 radii = vec3(radius) + vec3(-1, 0, 1) * (LISTENING * (.05 + .025 * LEVEL + .006 * sine(uQuick.x)) + THINKING * .055);
  radii += (.013 * IDLE + .004 * LISTENING) * sin(TURN * (vec3(2, 3, 2) * turns + uSlow.zwy + vec3(0, 0, .4)));
  radii += SPEAKING * (.02 + .04 * uVoice.yxz) * sin(TURN * (vec3(2, 3, 4) * turns + uQuick.xyz));

  vec3 strengths = mix(vec3(1), vec3(1, .8, .5), LISTENING);
  vec3 widths = .011 * (1. - LISTENING) + LISTENING * vec3(.015, .009, .005) * (1. + .4 * LEVEL);
  vec3 gaps = abs(away - radii);
  vec3 lines = strengths * clamp(.5 - (gaps - max(widths, .55 * pixel)) / (1.3 * pixel), 0., 1.);
  if (THINKING > 0.) {
    // Each strand becomes a comet, and the middle one runs the other way.
    vec3 past = vec3(turns - uQuick.x, .3 + uQuick.y - turns, turns - uQuick.x + .5), comets;
    for (int i = 0; i < 3; i++) comets[i] = cometShape(past[i], TURN * radii[i], gaps[i], .015, pixel);
    lines = mix(lines, comets, THINKING);
    strengths = mix(strengths, .7 * vec3(comet(past.x - .05), comet(past.y - .05), comet(past.z - .05)), THINKING);
  }
  vec3 halos = strengths * vec3(fades(gaps.x / .13), fades(gaps.y / .13), fades(gaps.z / .13));
  halos *= uGlow * .2 * (1. - smoothstep(.42, .5, away)) * smoothstep(.1, .16, away);

  vec3 along = .5 + .5 * sin(TURN * (turns + uSlow.x + vec3(0, .14, .28)));
  vec4 inner = colorAt(along.x), middle = colorAt(along.y), outer = colorAt(along.z);
  vec4 color = over(inner * halos.x, over(middle * halos.y, outer * halos.z));
  color = over(inner * lines.x, over(middle * lines.y, over(outer * lines.z, color)));
  // Where strands cross, they are brighter.
  return paler(color, .22 * dot(lines, lines.yzx) * (1. - .4 * IDLE));
}
