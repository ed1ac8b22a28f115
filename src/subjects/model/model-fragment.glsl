// See model-vertex.glsl.
uniform vec4 uEye, uShot[2];
uniform mat3 uAxes;
uniform vec3 uLightDirection, uLight, uAmbient;
uniform vec4 uColor;
uniform vec3 uEmissive;
// 1 if the material's own alpha blends; the tag's alpha; the cut-off; 1 if the material is lit.
uniform vec4 uMaterial;
uniform sampler2D uColorMap, uEmissiveMap, uNormalMap;
uniform mat3 uColorTransform, uEmissiveTransform, uNormalTransform;
uniform bool uColorSecond, uEmissiveSecond, uNormalSecond;
uniform float uNormalScale;
// 0 opaque, 1 cut-out, 2 blended.
uniform int uOpacity;
// Whether the mesh has faces, as opposed to points or lines.
uniform bool uFaces, uShell;

in vec3 vNormal;
in vec4 vPosition, vUvs;
in vec3 vAnchor;
#ifdef NORMAL_MAP
in vec4 vTangent;
#endif
#ifdef COLORS
centroid in vec4 vColor;
#endif
#ifdef BAKED_LIGHT
centroid in vec3 vBakedLight;
#endif
out vec4 fragment;

vec2 placeUv(mat3 transform, bool second, vec2 first) {
#ifdef SECOND_UVS
  if (second) first = vUvs.zw;
#endif
  return (transform * vec3(first, 1)).xy;
}

// Reads a material's texture at `moved`, which is the first UV set after the uv stage.
vec4 readMap(sampler2D map, mat3 transform, bool second, vec2 moved) {
  vec2 at = placeUv(transform, second, moved);
#ifdef MOVED
  vec2 still = placeUv(transform, second, vUvs.xy) * uShot[0].z;
  return textureGrad(map, at, dFdx(still), dFdy(still));
#else
  return texture(map, at, log2(uShot[0].z));
#endif
}

#ifdef NORMAL_MAP
// Without tangents the frame comes from how the UVs run across the screen, after Christian Schüler (2013).
vec3 mapNormal(vec3 normal, vec2 moved) {
  vec3 mapped = readMap(uNormalMap, uNormalTransform, uNormalSecond, moved).xyz * 2. - 1.;
  vec2 uv = placeUv(uNormalTransform, uNormalSecond, vUvs.xy);
  vec3 dx = dFdx(vPosition.xyz), dy = dFdy(vPosition.xyz);
  mat2x3 dual = mat2x3(cross(dy, normal), cross(normal, dx)) * sign(dot(cross(dx, dy), normal));
  // V runs down the picture, and green points up it.
  vec3 right = dual * vec2(dFdx(uv.x), dFdy(uv.x)), up = -dual * vec2(dFdx(uv.y), dFdy(uv.y));
  if (vTangent.xyz != vec3(0)) {
    right = vTangent.xyz;
    up = cross(normal, right) * vTangent.w;
  }
  mat2x3 frame = mat2x3(right / max(length(right), 1e-18), up / max(length(up), 1e-18));
  return normalize(frame * mapped.xy * uNormalScale + normal * mapped.z);
}
#endif

void main() {
  vec2 up = gl_FragCoord.xy - uViewport.xy;
  Surface s = blankSurface(vec2(up.x, uViewport.w - up.y), uShot[0].xy);
  cameraAxes = uAxes;
  uvDx = dFdx(vUvs.xy) * uShot[0].z;
  uvDy = dFdy(vUvs.xy) * uShot[0].z;
  s.uv = vUvs.xy;
  s.texel = abs(uvDx) + abs(uvDy);
  s.position = vPosition.xyz;
  s.anchor = vAnchor;
  s.heaped = vPosition.w;
  s.shell = uShell;
  s.view = normalize(uEye.xyz - s.position * uEye.w);
  runUv(s);

  float side = gl_FrontFacing || !uFaces ? 1. : -1.;
  vec3 facet = side * cross(dFdx(s.position), dFdy(s.position));
  s.normal = normalize(vNormal != vec3(0) ? vNormal : uFaces ? facet : s.view);
#ifdef NORMAL_MAP
  s.normal = mapNormal(s.normal, s.normalUv);
#endif
  s.normal *= side;

  vec4 base = uColor;
#ifdef WRAPPED
  s.baseUv = wrapBase(s.baseUv);
#endif
#ifdef COLOR_MAP
  base *= readMap(uColorMap, uColorTransform, uColorSecond, s.baseUv);
#endif
#ifdef COLORS
  base *= vColor;
#endif
  s.base = base.rgb;
  s.alpha = mix(1., base.a, uMaterial.x) * uMaterial.y;
  s.emission = uEmissive;
#ifdef EMISSIVE_MAP
  s.emission *= readMap(uEmissiveMap, uEmissiveTransform, uEmissiveSecond, s.baseUv).rgb;
#endif
  // The share of the pixel that a cut-out keeps. Its edge is made one pixel wide, after Ben Golus (2017).
  float kept = 1.;
#ifdef CUT
  kept = clamp((base.a - uMaterial.z + 1e-5) / max(fwidth(base.a), 1e-5) + .5, 0., 1.);
  kept = mix(kept, step(.5, kept), uShot[1].y);
#endif

  runMaterial(s);
  // Half Lambert, a little steepened, shows form on the dark side too. The light tops up the ambient, so nothing clips.
  float facing = max(.5 + .5 * dot(s.normal, toLight(uLightDirection)), 0.);
  vec3 light = uAmbient + uLight * facing * sqrt(facing) * (1. - uAmbient);
  s.color = s.base * mix(vec3(1), light, uMaterial.w);
  runLight(s);
#ifdef BAKED_LIGHT
  s.color *= vBakedLight;
#endif
  runEmit(s);
  if (uShell) s.emission = vec3(0);
#ifdef GLOW
  if (uShot[0].w > 0.) s.color = vec3(0);
#endif

  vec3 color = toSrgb(s.color + s.emission);
  float alpha = clamp(s.alpha, 0., 1.) * kept;
  // See beginMeshes() for what the target makes of alpha.
  fragment = uOpacity == 2 ? vec4(color * alpha, alpha) : vec4(color, uOpacity == 1 ? kept : 0.);
#ifdef CUT
  if (kept == 0.) discard;
#endif
}
