// The picture is cut into square cells, each of which leaves as one grain. Lengths are in its pixels, from its top left.
uniform sampler2D uPicture;
uniform vec4 uPictureBox;
// A cell's side, and the cells in a row.
uniform vec2 uCells;
// How far the wind carries a grain.
uniform float uReach;
uniform float uProgress;
uniform float uDirection;
uniform float uSeed;

// The share of the whole progress for which one grain is in the air.
const float FLIGHT = .45;

vec2 wind() {
  return vec2(cos(radians(uDirection)), -sin(radians(uDirection)));
}

// How far through its flight a cell's grain is. Up to 0 it is still in place.
float ageOf(ivec2 cell) {
  vec2 offset = (vec2(cell) + .5) * uCells.x - uPictureBox.xy - uPictureBox.zw / 2.;
  float upwind = clamp(.5 - dot(offset, wind()) / dot(uPictureBox.zw, abs(wind())), 0., 1.);
  vec2 at = offset / uReach + uSeed;
  float patches = .5 + .25 * sin(at.x * 5.3 + 2. * sin(at.y * 4.1)) + .25 * sin(at.y * 9.7 + 2. * sin(at.x * 7.9));
  // Whole numbers, so that the grains and what is left agree on every cell.
  uint bits = uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca77u;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  float chance = float((bits ^ bits >> 13) >> 16) / 65536.;
  float leaves = .68 * upwind + .14 * patches + .18 * chance;
  return (uProgress - leaves * (1. - FLIGHT)) / FLIGHT;
}
