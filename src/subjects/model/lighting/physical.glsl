// glTF's metallic-roughness material, under an environment and perhaps a key light. See Lighting in lighting.ts.
// The environment's `vec3 HARMONICS[9]` stands before this.
uniform mediump samplerCube uReflections;
// The cosine and sine of the environment's turn about +Y; the mipmaps that it lacks; the exposure.
uniform vec4 uEnvironment;
uniform vec3 uTint, uLight;
// Metalness, roughness, the strength of occlusion, and transmission.
uniform vec4 uPhysical;
// What a non-metal reflects head-on, before the weight in alpha.
uniform vec4 uSpecular;
// The coat's weight, roughness and normal scale.
uniform vec3 uCoat;
// The sheen's colour and roughness.
uniform vec4 uSheen;

// The material as the file has it, before any layer.
float ownRoughness;
vec3 ownEmission;

vec3 turned(vec3 direction) {
  return vec3(uEnvironment.x * direction.x - uEnvironment.y * direction.z, direction.y, uEnvironment.y * direction.x + uEnvironment.x * direction.z);
}

vec3 irradiance(vec3 normal) {
  vec3 n = turned(normal);
  vec3 light = HARMONICS[0] + (HARMONICS[1] + HARMONICS[4] * n.y) * n.x + (HARMONICS[2] + HARMONICS[5] * n.z) * n.y
    + (HARMONICS[3] + HARMONICS[6] * n.x) * n.z + HARMONICS[7] * (3. * n.y * n.y - 1.) + HARMONICS[8] * (n.x * n.x - n.z * n.z);
  return max(light, 0.);
}

vec3 reflected(vec3 view, vec3 normal, float roughness) {
  // A rough surface gathers its light from nearer the normal than a mirror does.
  float wide = roughness * roughness;
  vec3 direction = mix(reflect(-view, normal), normal, wide * wide);
  return textureLod(uReflections, turned(direction), 6. * roughness * (2. - roughness) - uEnvironment.z).rgb;
}

// Of light from all round, the share that GGX sends to the viewer in one bounce, and the mean weight of Fresnel's edge
// colour in that. Both are least-squares fits to the integrals.
vec2 lobe(float facing, float r) {
  float e = 1. - facing, ee = e * e;
  float lost = r * r * (r * (1.243 - .963 * r + facing * (.653 * r - .169)) + (1. - r) * (1.109 * e - 1.156 * ee));
  return vec2(min(1. - lost, 1.), max(ee * ee * e + r * e * (.548 * e - .268 * r), 0.) / (1. + r * r * (5.024 + 9.083 * ee)));
}

// The same two for the key light, as glTF's appendix B gives them. A light of 1 shows a white surface as white.
vec2 highlight(vec3 view, vec3 normal, vec3 light, float roughness) {
  vec3 halfway = normalize(light + view + 1e-6);
  float spread = pow(max(roughness, .08), 4.), lit = max(dot(normal, light), 0.), seen = max(dot(normal, view), 1e-3), peak = dot(normal, halfway);
  float facets = peak * peak * (spread - 1.) + 1.;
  float shadowing = lit * sqrt(mix(seen * seen, 1., spread)) + seen * sqrt(mix(lit * lit, 1., spread));
  return vec2(.5 * spread * lit / (facets * facets * shadowing), pow(max(1. - dot(view, halfway), 1e-9), 5.));
}

float largest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// Khronos PBR Neutral. Colours up to 0.8 pass as they are, less the 4% that a non-metal reflects.
vec3 toneMapped(vec3 color) {
  float least = min(min(color.r, .08), min(color.g, color.b));
  color -= least - 6.25 * least * least;
  float peak = max(largest(color), .76), compressed = 1. - .0576 / (peak - .52);
  return mix(vec3(compressed), color * compressed / peak, 1. / (1. + .15 * (peak - compressed)));
}

void describe(inout Surface s) {
  vec4 both = metalRoughnessMap(s.baseUv);
  s.metalness = uPhysical.x * both.b;
  s.roughness = uPhysical.y * both.g;
#ifdef GLOSS_IN_ALPHA
  s.roughness = 1. - (1. - s.roughness) * specularColorMap(s.baseUv).a;
#endif
  ownRoughness = s.roughness;
  ownEmission = s.emission;
}

void illuminate(inout Surface s) {
  // Where the normal turns quickly, a pixel covers many of them, and a sharp highlight would flicker.
  vec3 bend = max(abs(dFdx(meshNormal)), abs(dFdy(meshNormal)));
  float blur = largest(bend) * uShot[0].z, roughness = clamp(s.roughness + blur, 0., 1.), metalness = clamp(s.metalness, 0., 1.);
  float facing = clamp(dot(s.normal, s.view), 0., 1.);
  // A layer that roughens the surface, as snow does, lies on top of its coat, its sheen and its glass.
  float bare = 1. - smoothstep(0., .6, (s.roughness - ownRoughness) / (1.001 - ownRoughness));

  // At full roughness, which is glTF's default, the reflection is the irradiance, and needs no read.
  vec3 ambient = irradiance(s.normal) * uTint, mirrored = ambient;
  if (roughness < 1.) mirrored = reflected(s.view, s.normal, roughness) * uTint;
  float open = 1., openToView = 1.;
#ifdef OCCLUSION_MAP
  open = mix(1., occlusionMap(s.baseUv).r, uPhysical.z);
  // After Lagarde and de Rousiers (2014): a smooth surface seen head-on reflects past what shades it.
  openToView = clamp(pow(facing + open + 1e-6, exp2(-16. * roughness - 1.)) - 1. + open, 0., 1.);
  ambient *= open;
  mirrored *= openToView;
#endif

  float weight = 1.;
  vec3 headOn = vec3(.04);
#ifdef SPECULAR
  weight = mix(weight, uSpecular.a * specularMap(s.baseUv).a, bare);
  headOn = mix(headOn, min(uSpecular.rgb * specularColorMap(s.baseUv).rgb, 1.), bare);
#endif
  vec2 share = lobe(facing, roughness);
  vec3 glaze = share.x * weight * mix(headOn, vec3(1), share.y), metal = share.x * mix(s.base, vec3(1), share.y);
  // What one bounce loses comes back after more of them, tinted by each, after Fdez-Agüera (2019).
  vec3 again = (1. - share.x) * mix(s.base, vec3(1), 1. / 21.);
  vec3 scattered = metal * again / (1. - min(again, .99));
  vec3 matte = s.base * (1. - largest(glaze)) * (1. - metalness);
  vec3 diffuse = ambient * matte, specular = mirrored * mix(glaze, metal, metalness) + ambient * scattered * metalness;
#ifdef KEY_LIGHT
  vec3 key = toLight(uLightDirection), direct = uLight * max(dot(s.normal, key), 0.);
  vec2 spot = highlight(s.view, s.normal, key, roughness);
  diffuse += direct * matte;
  specular += uLight * spot.x * mix(weight * mix(headOn, vec3(1), spot.y), mix(s.base, vec3(1), spot.y), metalness) + direct * scattered * metalness;
  ambient += direct;
#endif

#ifdef SHEEN
  // The share that Estevez and Kulla's fibres send back, also a fit.
  float nap = uSheen.a * sheenRoughnessMap(s.baseUv).a;
  vec3 sheen = uSheen.rgb * sheenColorMap(s.baseUv).rgb * bare * min(exp2(.62 - 1.48 * nap - 2.35 * facing / (nap + .09)), 1.);
  diffuse *= 1. - largest(sheen);
  specular = specular * (1. - largest(sheen)) + ambient * sheen;
#endif

#ifdef COAT
  vec3 coatNormal = meshNormal;
#ifdef CLEARCOAT_NORMAL_MAP
  coatNormal = bentNormal(clearcoatNormalMap(s.normalUv), clearcoatNormalAt(vUvs.xy), uCoat.z);
#endif
  float coat = uCoat.x * clearcoatMap(s.baseUv).r * bare, coatRoughness = min(uCoat.y * clearcoatRoughnessMap(s.baseUv).g + blur, 1.);
  vec2 coatShare = lobe(clamp(dot(coatNormal, s.view), 0., 1.), coatRoughness);
  float gloss = coat * coatShare.x * mix(.04, 1., coatShare.y);
  diffuse *= 1. - gloss;
  specular = mix(specular, reflected(s.view, coatNormal, coatRoughness) * uTint * openToView, gloss);
#ifdef KEY_LIGHT
  spot = highlight(s.view, coatNormal, key, coatRoughness);
  specular += uLight * coat * spot.x * mix(.04, 1., spot.y);
#endif
#endif

#ifdef GLASS
  // Blending cannot bend, blur or tint what is behind. So glass is as clear as its darkest channel, less so when
  // frosted, and the rest of it scatters. Its reflections stay whole, and hide as much as they are bright.
  float clear = uPhysical.w * transmissionMap(s.baseUv).r * bare * (1. - .6 * roughness) * mix(min(matte.r, min(matte.g, matte.b)), largest(matte), .4) * .92;
  float cover = min(1. - clear + clear * largest(specular) * uEnvironment.w, 1.);
  diffuse *= (1. - clear) / cover;
  specular /= cover;
  s.alpha *= cover;
#endif

  // The material's own glow is tone mapped with the rest, and what layers add is not. Bloom still sees all of it.
  vec3 own = min(s.emission, ownEmission);
  s.color = toneMapped((diffuse + specular + own) * uEnvironment.w) - own;
}
