uniform float uGrains;
// The box's left, top, width and height in the viewport's pixels.
uniform vec4 uFrameBox;

struct Grain {
  // Its centre, 0..1 across the box from the top left.
  highp vec2 at;
  // Its width, as a fraction of the box's. With 0 it is not drawn.
  highp float size;
  // Premultiplied sRGB.
  highp vec4 color;
};

// The grain's centre from the viewport's bottom left, and its radius, in whole sixteenths of a pixel.
out vec3 vDisc;
out vec4 vColor;

// Four numbers in 0..1 for a whole number.
vec4 chanceOf(int index) {
  uvec4 bits = (uint(index) * 4u + uvec4(0, 1, 2, 3)) * 0x9e3779b1u + 0x27d4eb2fu;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
  bits = (bits ^ bits >> 13) * 0x297a2d39u;
  return vec4(ivec4(bits >> 8)) / 16777216.;
}

// A current of about length 1 that swirls about once in a unit. Neighbours go the same way, so grains form wisps.
vec2 eddyAt(vec2 at) {
  vec3 waves = cos(vec3(dot(at, vec2(4.1, 2.3)), dot(at, vec2(-3.2, 6.1)) + 2., dot(at, vec2(9.7, -5.3)) + 4.));
  return mat3x2(.35, -.62, .55, .29, -.19, -.35) * waves;
}

Grain grainOf(int index);

void main() {
  int index = gl_InstanceID * BATCH + gl_VertexID / 3;
  int corner = gl_VertexID % 3;
  Grain grain = Grain(vec2(0), 0., vec4(0));
  if (index < int(uGrains)) grain = grainOf(index);
  vec2 centre = uFrameBox.xy + grain.at * uFrameBox.zw;
  float radius = grain.size * uFrameBox.z / 2.;

  // A grain that is smaller than a pixel gets fainter instead, or it would twinkle.
  float drawn = max(radius, .6);
  vColor = grain.color * radius * radius / (drawn * drawn);
  // The edge of the bleed would cut a cloud off along a line.
  vec2 room = min(centre, uViewport.zw - centre) / max(uFrameBox.xy * .5, 1e-3);
  if (uFrameBox.x > 0.) vColor *= clamp(min(room.x, room.y), 0., 1.);

  // The smallest triangle round the disc and its soft edge.
  vec2 offset = (drawn + .6) * (corner == 0 ? vec2(0, -2) : vec2(corner == 1 ? -1.7321 : 1.7321, 1));
  vDisc = round(vec3(centre.x, uViewport.w - centre.y, drawn) * 16.);
  vec2 clip = ((centre + offset) / uViewport.zw - .5) * vec2(2, -2);
  gl_Position = vColor.a > .004 ? vec4(clip, 0, 1) : vec4(2, 2, 2, 1);
}
