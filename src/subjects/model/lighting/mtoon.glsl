// MToon 1.0, by the VRM Consortium's specification, under one light. See Lighting in lighting.ts.
uniform vec3 uLight, uAmbient;
uniform vec3 uShade, uMatcap;
// The shift of the shade's edge, the scale of its texture, and the edge's width.
uniform vec3 uShading;
// Each a colour, and how far the light counts for it.
uniform vec4 uRim, uOutline;
// The rim's power and lift.
uniform vec2 uRimShape;
// The time as splitCycles() gives it, and the cycles each second along u, along v and round.
uniform vec3 uSeconds, uUvMotion;

vec3 ownBase;

vec2 animateUv(vec2 uv) {
  vec3 rate = uUvMotion * uvMotionMap(uv).b;
  float angle = 6.2831853 * cycles(uSeconds, rate.z), c = cos(angle), s = sin(angle);
  // A mirrored texture repeats after two units.
  return mat2(c, -s, s, c) * (uv - .5) + .5 + 2. * vec2(cycles(uSeconds, rate.x / 2.), cycles(uSeconds, rate.y / 2.));
}

void describe(inout Surface s) {
  ownBase = s.base;
}

void illuminate(inout Surface s) {
  // An outline is lit as the surface that it surrounds.
  vec3 normal = s.shell ? -s.normal : s.normal;
  float shift = uShading.x;
#ifdef SHIFT_MAP
  shift += uShading.y * shiftMap(s.baseUv).r;
#endif
  // A light near the camera keeps a face clear of shade.
  vec3 light = toLight(uLightDirection == vec3(0) ? cameraAxes * vec3(-.4, .4, 1) : uLightDirection);
  float lit = toonStep(dot(normal, light) + shift, 0., uShading.z);
  // What a layer has painted over the material has no shade colour of its own, and is simply darker there.
  vec3 shade = mix(uShade * shadeMap(s.baseUv).rgb, s.base * vec3(.6, .64, .78), min(3. * distance(s.base, ownBase), 1.));
  s.color = mix(shade, s.base, lit) * uLight + s.base * uAmbient;

  vec3 rim = uRim.rgb * rimFalloff(1. - dot(normal, s.view) + uRimShape.y, uRimShape.x);
#ifdef MATCAP_MAP
  vec3 right = normalize(cross(cameraAxes[1], s.view));
  rim += uMatcap * texture(uMatcapMap, .5 + .495 * vec2(dot(right, normal), dot(cross(right, s.view), normal))).rgb;
#endif
  s.color += rim * rimMap(s.baseUv).rgb * mix(vec3(1), uLight + uAmbient, uRim.a);
  if (s.shell) s.color = uOutline.rgb * mix(vec3(1), s.color, uOutline.a);
}
