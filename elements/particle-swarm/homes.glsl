// Each particle's home: its place from the box's middle in fractions of the box, and the distance to its neighbours as a
// fraction of the box's width. Particles are dealt out evenly along a Hilbert curve through what the subject covers, as
// Mauro Steigleder and Michael McCool (2003) do. Those with near numbers are then near in every subject.
uniform sampler2D uCoverage;
uniform float uCount;
// The box's height over its width.
uniform float uTallness;
uniform float uSeed;
out vec4 fragment;

void main() {
  ivec2 texel = ivec2(viewportPixel());
  int index = texel.y * int(uViewport.z) + texel.x;
  vec3 chance = hash(ivec3(index, uSeed, 0));
  // Which share of the coverage in the present square comes before this particle.
  float share = min((float(index) + .4 + .2 * chance.z) / uCount, .999999);
  ivec2 square = ivec2(0);
  // The corner at which the curve enters that square, and the ways to its second and to its last quarter.
  ivec2 entry = ivec2(0);
  ivec2 side = ivec2(0, 1);
  ivec2 onward = ivec2(1, 0);
  for (int level = LEVELS - 1; level >= 0; level--) {
    square = square * 2 + entry;
    vec4 ends = vec4(
      texelFetch(uCoverage, square, level).x,
      texelFetch(uCoverage, square + side, level).x,
      texelFetch(uCoverage, square + side + onward, level).x,
      texelFetch(uCoverage, square + onward, level).x
    );
    vec4 covered = ends;
    ends.yw += ends.xz;
    ends.zw += ends.y;
    float wanted = share * ends.w;
    vec4 quarter = step(ends - covered, vec4(wanted)) * (1. - step(ends, vec4(wanted)));
    share = clamp((wanted - dot(quarter, ends - covered)) / max(dot(quarter, covered), 1e-9), 0., .999999);
    square += side * int(quarter.y + quarter.z > 0.) + onward * int(quarter.z + quarter.w > 0.);
    // The first and the last quarter hold the curve mirrored along a diagonal.
    ivec2 oldSide = side;
    if (quarter.x > 0.) {
      side = onward;
      onward = oldSide;
    } else if (quarter.w > 0.) {
      entry += side + onward;
      side = -onward;
      onward = -oldSide;
    }
  }
  vec2 at = (vec2(square) + chance.xy) / float(1 << LEVELS);
  float coverage = texelFetch(uCoverage, ivec2(0), LEVELS).x;
  fragment = vec4(at - .5, sqrt(coverage * uTallness / uCount), 0);
}
