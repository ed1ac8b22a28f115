// Puts each sprite where its unit is now. In vertical text x and y are swapped meanwhile, so x runs along the line.
uniform sampler2D uPoses;
// The lettering's top left in the viewport, and the size of its pixels there.
uniform vec4 uPlace;
uniform vec2 uAtlasSize;
uniform bool uVertical, uClips, uByTurn, uLeaving;
// In seconds.
uniform float uClock, uDuration;
// The share of `glide` that is left.
uniform float uGlide;
// The wave's height in ems, and its phase in turns.
uniform vec2 uWave;
// The first sprite of glyphs, their number, and a count of the times that `scramble` has shuffled them, or -1.
uniform vec3 uShuffle;
// The caret's place, its opacity and its sprite.
uniform vec4 uCaret;
out vec2 vUv;
// The opacity, the blur's radius in pixels, and how far inside the two edges of the clip the point is.
out vec4 vLook;

// The standard deviations from a blurred edge to where it has faded out.
const float BLUR_REACH = 2.4;
// How far the eye is from the page, in ems.
const float EYE = 3.5;

vec2 alongFirst(vec2 point) {
  return uVertical ? point.yx : point;
}

float randomOf(float n) {
  return fract(sin(n * 12.9898) * 43758.5453);
}

// Shows other glyphs of the text in a sprite's place: ones of about its width, squeezed if they are wider.
Sprite shuffled(Sprite own, float time, out float squeeze) {
  squeeze = 1.;
  float n = float(gl_InstanceID) - uShuffle.x;
  if (uShuffle.z < 0. || time >= 1. || n < 0. || n >= uShuffle.y) return own;
  // Within a group all take the same step, so that no two show the same glyphs.
  float size = min(uShuffle.y, max(5., floor(uShuffle.y / 4.)));
  float first = min(floor(n / size) * size, uShuffle.y - size);
  float skip = 1. + floor((size - 1.) * randomOf(first * .731 + uShuffle.z * 1.37));
  Sprite other = spriteAt(int(uShuffle.x + first + mod(n - first + skip + .5, size)));
  float fit = alongFirst(own.area.zw).x / alongFirst(other.area.zw).x;
  if (fit < .55) return own;
  squeeze = min(fit, 1.);
  vec2 middle = alongFirst(own.area.xy + own.area.zw / 2.), from = alongFirst(other.area.xy + other.area.zw / 2.);
  vec2 move = vec2(middle.x - from.x, alongFirst(own.middle - other.middle).y);
  own.area = vec4(other.area.xy + round(alongFirst(move)), other.area.zw);
  own.cell = other.cell;
  return own;
}

void main() {
  Sprite sprite = spriteAt(gl_InstanceID);
  bool isCaret = float(gl_InstanceID) == uCaret.w;
  float time = clamp((uClock - (uByTurn ? sprite.turn : sprite.start)) / uDuration, 0., 1.);
  // An arrival ends slowly, and what leaves hurries through that part.
  if (uLeaving) time = (1. - time) * (1. - time);
  if (isCaret) time = 1.;
  float squeeze;
  sprite = shuffled(sprite, time, squeeze);
  // The table has 128 poses.
  float sampled = (time * 127. + .5) / 128.;
  vec4 motion = textureLod(uPoses, vec2(sampled, .25), 0.), look = textureLod(uPoses, vec2(sampled, .75), 0.);
  float opacity = isCaret ? uCaret.z : look.z * float(time > 0. || !uLeaving);
  if (uShuffle.z >= 0. && time < 1.) opacity *= .55;
  float blur = look.y * sprite.em;

  vec2 inCell = corner() * sprite.area.zw + (2. * corner() - 1.) * ceil(BLUR_REACH * blur);
  vec2 middle = alongFirst(sprite.middle), at = alongFirst(sprite.area.xy + inCell) - middle;
  at.x -= (1. - squeeze) * alongFirst(inCell - sprite.area.zw / 2.).x;
  float spin = motion.z * (2. * randomOf(sprite.random * 91.) - 1.);
  at = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * at * look.x;

  float foot = sprite.band.y - middle.y, height = foot - at.y;
  float depth = max(1. + height * sin(motion.w) / (EYE * sprite.em), .5);
  at = vec2(at.x, foot - height * cos(motion.w)) / depth;

  float heading = 6.2831853 * sprite.random;
  float shift = motion.x * (uClips ? sprite.band.y - sprite.band.x : sprite.em);
  // What leaves goes on the way that it came.
  vec2 offset = (vec2(0, shift) + vec2(cos(heading), .7 * sin(heading)) * motion.y * sprite.em) * (uLeaving ? -1. : 1.);
  offset.y -= uWave.x * sprite.em * sin(6.2831853 * (uWave.y - sprite.turn / uDuration));
  offset.x += sprite.glide * uGlide;
  // The next line lies to the left in most vertical text.
  if (uVertical) offset.y = -offset.y;
  at += middle + offset;

  vec2 inside = uClips && time < 1. ? vec2(at.y - sprite.band.x, sprite.band.y - at.y) : vec2(1);
  vLook = vec4(opacity, blur, inside);
  vUv = (sprite.cell + inCell) / uAtlasSize;
  vec2 pixel = uPlace.xy + (isCaret ? uCaret.xy + sprite.area.xy + inCell : alongFirst(at)) * uPlace.zw;
  gl_Position = opacity > 0. ? vec4((pixel / uViewport.zw * 2. - 1.) * vec2(1, -1), 0, 1) * depth : NOWHERE;
}
