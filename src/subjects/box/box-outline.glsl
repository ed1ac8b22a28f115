// A rounded box in closed form. Lengths are CSS pixels from its top left. Corners go clockwise from the top left, and
// sides from the top.
#define OUTLINE
uniform vec2 uBoxSize;
uniform vec4 uRadiiX, uRadiiY, uBorders;
// Along the border: the length of each corner, where each straight side starts, and the whole way round.
uniform vec4 uArcs, uSideStarts;
uniform float uAround, uBevel;

// xy: the way out of the box. z: the distance to its edge, positive inside. w: how far along the edge the nearest point is.
vec4 outlineAt(vec2 at, vec2 size, vec4 across, vec4 down) {
  vec4 depths = vec4(at.y, size.x - at.x, size.y - at.y, at.x);
  vec2 upper = depths.x < depths.y ? vec2(0, -1) : vec2(1, 0), lower = depths.z < depths.w ? vec2(0, 1) : vec2(-1, 0);
  vec4 along = uSideStarts + depths.wxyz - vec4(across.x, down.y, across.z, down.w);
  vec4 first = vec4(upper, depths.x < depths.y ? vec2(depths.x, along.x) : vec2(depths.y, along.y));
  vec4 second = vec4(lower, depths.z < depths.w ? vec2(depths.z, along.z) : vec2(depths.w, along.w));
  vec4 side = first.z < second.z ? first : second;

  // How far past the centre of each corner's ellipse the point is. At most one corner has it on both axes.
  vec4 pastX = across - depths.wyyw, pastY = down - depths.xxzz;
  vec4 corner = vec4(greaterThan(min(pastX, pastY), vec4(0)));
  if (corner == vec4(0)) return side;
  corner.zw *= 1. - corner.xy;
  vec2 past = vec2(dot(pastX, corner), dot(pastY, corner)), radius = max(vec2(dot(across, corner), dot(down, corner)), .01);
  // Inigo Quilez's estimate of the distance to an ellipse, which is exact for a circle.
  vec2 unit = past / radius, slope = unit / radius;
  float depth = length(unit) * (1. - length(unit)) / length(slope);
  if (depth > side.z + .01) return side;
  // The angle from the horizontal, bent so that it grows as evenly as the length of the ellipse does.
  float angle = atan(unit.y, unit.x);
  float turned = (angle + (radius.y - radius.x) / (radius.y + radius.x) * unit.x * unit.y / dot(unit, unit)) / 1.5707963;
  float remaining = mix(turned, 1. - turned, corner.x + corner.z);
  vec2 outwards = normalize(slope) * vec2(dot(corner, vec4(-1, 1, 1, -1)), dot(corner, vec4(-1, -1, 1, 1)));
  return vec4(outwards, depth, dot(corner, vec4(uAround, uSideStarts.yzw) - remaining * uArcs));
}

vec4 outlineAt(vec2 uv) {
  return outlineAt(uv * uBoxSize, uBoxSize, uRadiiX, uRadiiY);
}

// CSS pixels to the outer edge, positive inside.
float edgeAt(vec2 uv) {
  return outlineAt(uv).z;
}

// The widest side's, in CSS pixels.
float borderWidth() {
  return max(max(uBorders.x, uBorders.y), max(uBorders.z, uBorders.w));
}

// 0 to 1, clockwise round the border at an even speed.
float alongAt(vec2 uv) {
  return outlineAt(uv).w / uAround;
}

float alongLength() {
  return uAround;
}

// A slab whose edge is a quarter circle. See relief.glsl.
vec4 reliefAt(vec2 uv) {
  vec3 edge = outlineAt(uv).xyz;
  float slope = clamp(1. - edge.z / uBevel, 0., 1.);
  return vec4(edge.xy * vec2(slope, -slope), vec2(edge.z, uBevel * sqrt(1. - slope * slope)) / uBoxSize.y);
}
