// A plane bent by four ever finer sine waves. Each has a phase across and one down, in radians.
#define FOLD(n, wave) at += bend / n * sin(n * pitch * at.yx + vec2(across.wave, down.wave));
vec2 folded(vec2 at, float bend, float pitch, vec4 across, vec4 down) {
  FOLD(1., x) FOLD(2., y) FOLD(3., z) FOLD(4., w)
  return at;
}
