// Where a point of the box (0..1 from the top left) lies in a pattern. The origin is the box's middle, y runs down, and
// a square as large as the box measures 1 by 1, so a pattern keeps its proportions in any box. `rotation` is in degrees.
vec2 patternAt(vec2 box, vec2 size, float scale, float rotation) {
  vec2 at = (box - .5) * size * inversesqrt(size.x * size.y) / scale;
  float c = cos(radians(rotation)), s = sin(radians(rotation));
  return mat2(c, -s, s, c) * at;
}

// Close to sin(2π turns), from two parabolas, at a third of the cost in software.
#define WAVE(T) T wave(T turns) { T x = 1. - 2. * fract(turns); return 4. * x * (1. - abs(x)); }
WAVE(float)
WAVE(vec2)
WAVE(vec4)

// Four numbers in 0..1, one for each pair of whole x and y.
vec4 randoms(ivec4 x, ivec4 y) {
  uvec4 bits = uvec4(x) * 0x9e3779b1u + uvec4(y) * 0x85ebca77u + 0x27d4eb2fu;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  bits = (bits ^ bits >> 13) * 0x297a2d39u;
  return vec4(ivec4(bits >> 8)) / 16777216.;
}

// Four numbers in 0..1 for the cell that a point lies in.
vec4 cellRandoms(vec2 at) {
  ivec2 cell = ivec2(floor(at));
  return randoms(cell.x * 4 + ivec4(0, 1, 2, 3), cell.yyyy);
}

// Smooth noise in about -1..1, with one feature a unit. It churns in place, and is the same again after each whole
// turn: the flow noise of Ken Perlin and Fabrice Neyret (2001), whose gradients rotate.
float loopNoise(vec2 at, float turns) {
  vec2 cell = floor(at), within = at - cell, ease = within * within * within * (within * (within * 6. - 15.) + 10.);
  vec4 random = randoms(int(cell.x) + ivec4(0, 1, 0, 1), int(cell.y) + ivec4(0, 0, 1, 1));
  vec4 angle = random * 2. + turns * sign(random - .5);
  vec4 slopes = wave(angle) * (within.x - vec4(0, 1, 0, 1)) + wave(angle + .25) * (within.y - vec4(0, 0, 1, 1));
  vec2 rows = mix(slopes.xz, slopes.yw, ease.x);
  return 1.5 * mix(rows.x, rows.y, ease.y);
}

// Hides the steps between 8-bit levels of an sRGB colour, with Jorge Jimenez's interleaved gradient noise (2014).
vec3 dithered(vec3 srgb, vec2 pixel) {
  return srgb + (fract(52.9829189 * fract(dot(pixel, vec2(.06711056, .00583715)))) - .5) / 255.;
}

// Still film grain on an sRGB colour, one speck to a unit of `pixel`. It is strongest in the middle tones.
vec3 grained(vec3 srgb, vec2 pixel, float amount) {
  vec4 random = cellRandoms(pixel);
  return srgb + (random.x - random.y) * amount * (.08 + srgb * (1. - srgb));
}
