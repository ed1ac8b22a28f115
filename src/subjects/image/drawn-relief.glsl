// The relief of a picture that never leaves the GPU, estimated from the mipmaps of its alpha. See relief.glsl.
#define RELIEF
uniform sampler2D uRelief;
uniform vec4 uReliefBox;

float reliefCoverage(vec2 pixel, float level) {
  vec2 size = vec2(textureSize(uRelief, 0)), within = clamp(min(pixel, size - pixel) / exp2(level + 1.) + .5, 0., 1.);
  return textureLod(uRelief, vec2(pixel.x, size.y - pixel.y) / size, level).a * within.x * within.y;
}

vec4 reliefAt(vec2 uv) {
  vec2 pixel = uReliefBox.xy + uv * uReliefBox.zw, outwards = vec2(0);
  float depth = 0., reached = 1.;
  // Each level adds its own reach for as long as the finer ones lie wholly on one side of the edge.
  for (float level = 1.; level < 5.; level++) {
    float reach = exp2(level - 1.);
    vec4 around = vec4(
      reliefCoverage(pixel - vec2(reach, 0), level), reliefCoverage(pixel + vec2(reach, 0), level),
      reliefCoverage(pixel + vec2(0, reach), level), reliefCoverage(pixel - vec2(0, reach), level));
    float side = dot(around, vec4(.5)) - 1.;
    outwards += (around.xz - around.yw) * .45;
    depth += side * reach * reached * (level > 1. ? 1. : 2.);
    reached *= smoothstep(.5, 1., abs(side));
  }
  // Farther off than the coarsest level sees, nothing is near.
  if (depth < 0.) depth -= reached * uReliefBox.w;
  outwards /= max(length(outwards), depth > 0. ? 1. : 1e-4);
  return vec4(outwards, vec2(depth, max(depth, 0.)) / uReliefBox.w);
}
