// What every pattern of a field can use, besides its parameters. Places and lengths are in the pattern's units.
uniform vec4 turns[2];  // how far round each of the pattern's cycles is, in 0..1
uniform vec2 focus;     // the focal point
uniform vec2 extent;    // half the width and height of the box, as if it were not turned
uniform vec2 uAxis;     // one pixel to the right
uniform float pixel;    // the length of that
uniform float pixelRatio;  // pixels to a CSS pixel

const float TURN = 6.2831853;

// The first colour is the ground, and the others are inks: 0 is the first of those and 1 the last.
vec4 ground() {
  return colors[1];
}

vec4 ink(float along) {
  return labOf(colors, 1. + clamp(along, 0., 1.) * (colorCount(colors) - 2.));
}

// Lighter towards white above 0, and darker below.
vec4 lit(vec4 lab, float light) {
  return vec4(mix(lab.xyz, vec3(lab.a, 0, 0), max(light, 0.)) * (1. + min(light, 0.)), lab.a);
}

// How much of a pixel a line covers, whose middle is `away` pixels off. A line thinner than a pixel fades instead.
float line(float away, float width) {
  return clamp(max(width, 1.) * .5 + .5 - abs(away), 0., 1.) * min(width, 1.);
}
