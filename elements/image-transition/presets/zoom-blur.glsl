// The camera rushes into one picture and comes to rest on the next.
uniform vec2 center = vec2(.5);
uniform float strength = 1.;

const int TAPS = 14;

vec4 transition(vec2 uv) {
  float eased = smoothstep(0., 1., progress), speed = 4. * eased * (1. - eased), share = smoothstep(.35, .65, progress);
  // Each pixel starts its taps at another place, which turns their steps into fine grain.
  float jitter = hash(ivec3(gl_FragCoord.xy, 0)).x;
  vec4 sum = vec4(0);
  for (int i = 0; i < TAPS; i++) {
    vec2 offset = (uv - center) * (1. - .32 * strength * speed * (float(i) + jitter) / float(TAPS));
    if (share < 1.) sum += (1. - share) * getFromColor(center + offset / (1. + .7 * strength * eased));
    if (share > 0.) sum += share * getToColor(center + offset / (1. + .35 * strength * (1. - eased)));
  }
  sum /= float(TAPS);
  sum.rgb += (sum.a - sum.rgb) * sum.rgb * .35 * speed * speed;
  return sum;
}
