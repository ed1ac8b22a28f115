// One point of the subject, on its way through the stages. Colours are linear. Members state their precision,
// or Adreno would keep them at 16 bits.
struct Surface {
  highp vec2 uv;        // on the picture or the mesh, from the top left
  highp vec2 baseUv;    // the same after the uv stage, for the picture or base map
  highp vec2 normalUv;  // and for the normal map
  highp vec2 texel;     // the larger of a picture's texel and a screen pixel, in UV
  highp vec2 box;       // 0..1 across the tag's box, from the top left, and beyond that in its bleed
  highp vec2 pixel;     // the centre of the pixel, or of the grid cell, counted from the top left
  highp vec2 size;      // the box in those pixels or cells
  highp vec2 cssSize;   // and in CSS pixels
  highp vec3 position;  // in world space, where the subject fits in about -1..1 and +y is up
  highp vec3 anchor;    // at the same scale, but fixed to the mesh as it moves: the place to read a 3D pattern at
  highp vec3 normal;
  highp vec3 view;      // towards the camera
  highp vec3 base;      // the material stage sets this and alpha
  highp float alpha;
  highp float roughness, metalness;  // for physical lighting; the material stage can change them
  highp vec3 color;     // lit: the light stage sets it
  highp vec3 emission;  // light given off by the subject, which alpha clips
  highp vec3 spill;     // light in the part of the pixel that the subject leaves empty
  highp float inside;   // 1 in a flat subject's rectangle and 0 around it; 0 on a 3D subject, which has no empty part
  highp float time;
  highp float heaped;   // what the vertex stage left in v.heaped
  bool shell;     // on the inside-out copy of a 3D subject that draws outlines
};

uniform float uTime;
uniform vec2 uCssSize;
// How UV changes from one screen pixel to the next. Moved UVs jump where they wrap, so mipmaps go by these instead.
vec2 uvDx, uvDy;
// The size in CSS pixels of what `s.uv` spans: a flat subject's picture, or else the box.
vec2 subjectSize;
// The camera's right, up and backward directions in world space.
mat3 cameraAxes = mat3(1);

// The unit vector towards a light. Without a direction, it shines over the camera's left shoulder.
vec3 toLight(vec3 direction) {
  return normalize(direction == vec3(0) ? cameraAxes * vec3(-.45, .72, .55) : direction);
}

// A surface facing the camera, with nothing on it yet.
Surface blankSurface(vec2 pixel, vec2 size) {
  subjectSize = uCssSize;
  vec2 box = pixel / size;
  vec3 position = vec3((box - .5) * vec2(2, -2) * size / min(size.x, size.y), 0), forward = vec3(0, 0, 1), black = vec3(0);
  return Surface(box, box, box, 1. / size, box, pixel, size, uCssSize, position, position, forward, forward, black, 0., 1., 0., black, black, black, 0., uTime, 0., false);
}

// sRGB with straight alpha. Light in empty space takes just enough alpha to keep every channel within it, so it adds
// exactly over black and still shows over white.
vec4 encode(Surface s) {
  float alpha = clamp(s.alpha, 0., 1.);
  // Without a subject alpha is a constant 0, and the compiler drops the first conversion.
  vec3 own = alpha > 0. ? toSrgb(s.color + s.emission) : vec3(0), around = toSrgb(s.spill);
  vec4 both = mix(vec4(around, max(around.r, max(around.g, around.b))), vec4(own, 1), alpha);
  return vec4(both.a > 0. ? both.rgb / both.a : own, both.a);
}

vec4 premultiply(vec4 color) {
  color = clamp(color, 0., 1.);
  return vec4(color.rgb * color.a, color.a);
}

vec4 straight(vec4 premultiplied) {
  return vec4(premultiplied.rgb / max(premultiplied.a, 1e-4), premultiplied.a);
}

// What a stage has changed, with only `share` of the change. Colours count by their alpha.
vec2 faded(vec2 before, vec2 after, float share) {
  return mix(before, after, share);
}

vec4 faded(vec4 before, vec4 after, float share) {
  return share == 1. ? after : straight(mix(premultiply(before), premultiply(after), share));
}

Surface faded(Surface before, Surface s, float share) {
  float alpha = mix(before.alpha, s.alpha, share), weight = alpha > 0. ? share * s.alpha / alpha : share;
  s.alpha = alpha;
  s.base = mix(before.base, s.base, weight);
  s.color = mix(before.color, s.color, weight);
  s.emission = mix(before.emission, s.emission, weight);
  s.normal = normalize(mix(before.normal, s.normal, weight));
  s.roughness = mix(before.roughness, s.roughness, weight);
  s.metalness = mix(before.metalness, s.metalness, weight);
  s.spill = mix(before.spill, s.spill, share);
  return s;
}
