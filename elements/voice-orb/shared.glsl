// What all the patterns have. Colours are premultiplied sRGB.
const float TURN = 6.2831853;

// The share of each state. They add up to 1.
uniform vec4 uStates;
#define IDLE uStates.x
#define LISTENING uStates.y
#define THINKING uStates.z
#define SPEAKING uStates.w

// The levels of the whole voice, its bass and its treble.
uniform vec3 uVoice;
#define LEVEL uVoice.x

// How far round eight cycles are, each from 0 to 1.
uniform vec4 uSlow, uQuick;
// The box's width and height, and the side of one drawn pixel, in CSS pixels.
uniform vec3 uBox;
uniform float uGlow;

// In CSS pixels from the middle of the box, y down.
in vec2 vAt;
in vec4 vColor0, vColor1, vColor2, vColor3;
out vec4 outColor;

float sine(float turns) {
  return sin(TURN * turns);
}

vec2 heading(float turns) {
  return vec2(cos(TURN * turns), sin(TURN * turns));
}

// How far round the middle a point is, clockwise from three o'clock.
float turnsOf(vec2 at) {
  return atan(at.y, at.x + 1e-6) / TURN;
}

// From the first colour at 0 to the last at 1.
vec4 colorAt(float along) {
  vec3 shares = clamp(3. * along - vec3(0, 1, 2), 0., 1.);
  return mix(mix(mix(vColor0, vColor1, shares.x), vColor2, shares.y), vColor3, shares.z);
}

vec4 paler(vec4 color, float share) {
  return mix(color, color.aaaa, share);
}

// Adds light as a projector would, which never turns two hues grey as a mix of them can.
vec4 lit(vec4 color, vec3 light) {
  return vec4(color.rgb + min(light, 1.) * (color.a - color.rgb), color.a);
}

vec4 over(vec4 top, vec4 under) {
  return top + under * (1. - top.a);
}

// The share of a pixel that a shape covers, from the distance outside its outline and the pixel's side.
float covers(float outside, float pixel) {
  return clamp(.5 - outside / pixel, 0., 1.);
}

// A soft falloff from 1, which reaches exactly 0 at a distance of 1.
float fades(float away) {
  float left = max(1. - away, 0.);
  return left * left * left;
}

// A brightness round a circle: it grows along the tail, and ends in a soft head at each whole turn.
float comet(float turns) {
  float along = fract(turns);
  return 1.35 * along * along * (1. - smoothstep(.92, 1., along));
}

// How much of a pixel a comet on a circle covers. `turns` is how far the pixel is past the comet's head, `span` the
// length of the circle that a whole turn stands for, and `off` the pixel's distance from that circle.
float cometShape(float turns, float span, float off, float width, float pixel) {
  float along = fract(turns - .1) + .1, tail = smoothstep(.2, 1., along);
  float outside = length(vec2(max(along - 1., 0.) * span, off)) - max(width * (.25 + .75 * tail), .6 * pixel);
  return covers(outside, pixel) * tail;
}

vec4 paint();

void main() {
  vec4 color = clamp(paint(), 0., 1.);
  outColor = vec4(min(color.rgb, color.a), color.a);
}
