// The ground under some light. Faint light has the first inks and strong light the last, and `hue` shifts that either
// way. It mixes where real light would add, so that it shows on a pale ground too.
vec4 shine(float light, float hue) {
  light *= intensity;
  float level = light * inversesqrt(1. + light * light), left = 1. - level;
  return mix(ground(), ink(level * level * .6 + level * level * level * .4 + hue * left), 1. - left * left);
}
