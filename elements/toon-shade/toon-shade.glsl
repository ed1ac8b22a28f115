// The share of a lamp's light that reaches a point `away` from it.
float lampFalloff(Params p, vec3 away) {
  float reach = max(1. - dot(away, away) / (p.lightRange * p.lightRange), 0.);
  if (!p.spot) return reach * reach;
  vec3 backwards = toLight(p.direction == vec3(0) ? p.lightPosition : p.direction);
  float angle = degrees(acos(clamp(-dot(normalize(away), backwards), -1., 1.)));
  return reach * reach * clamp((p.lightCone / 2. - angle) / max(p.lightCone * .05, 1e-3), 0., 1.);
}

// Scales HSV saturation, which keeps the largest channel and can take the smallest down to 0.
vec3 saturated(Params p, vec3 color) {
  float most = max(color.r, max(color.g, color.b)), least = min(color.r, min(color.g, color.b));
  return mix(vec3(most), color, min(p.lightSaturation * p.lightSaturationMask.r, most / max(most - least, 1e-6)));
}

vec3 surroundings(Params p, vec3 towards, float blur) {
  if (!p.hasEnvironment) {
    vec3 sky = mix(vec3(2), vec3(.3, .6, 1.3), sqrt(max(towards.y, 0.)));
    vec3 ground = mix(vec3(.04, .04, .09), vec3(1.1, .9, .75), max(-towards.y, 0.));
    return mix(ground, sky, smoothstep(-1., 1., (towards.y + .15) / (.02 + 3. * blur)));
  }
  // The picture's middle is along -Z. Its mipmaps are chosen by the blur, and not by the mesh's UVs.
  vec2 dx = uvDx, dy = uvDy, at = vec2(atan(towards.x, 1e-20 - towards.z) / 6.2831853 + .5, acos(clamp(towards.y, -1., .9999)) / 3.1416);
  uvDx = vec2(blur * .1, 0);
  uvDy = vec2(0, blur * .2);
  vec3 seen = read(p.environment, at).rgb;
  uvDx = dx;
  uvDy = dy;
  return seen;
}

void light(Params p, inout Surface s) {
  if (s.shell) {
    if (p.outlined) s.color = p.outlineColor.rgb;
    return;
  }
#ifdef LABEL
  // A cartoon's button is flat. The relief's wide slope would draw a bracket on it.
  s.normal = s.view;
#endif
  vec3 away = s.position - p.lightPosition;
  vec3 towards = toLight(p.lamp ? -away : p.direction);
  // In the dark a light beside the camera, which adds no brightness, still gives the form its shadow.
  if (p.strength == vec3(0)) towards = normalize(cameraAxes * vec3(-.35, .4, 1));

  float facing = .5 + .5 * dot(s.normal, towards) * p.contrast;
#if defined(RELIEF) && !defined(LABEL)
  // A stroke turns from light to shadow within a pixel or two, where a hard step would be jagged.
  float lit = toonStep(facing, p.threshold, max(p.feather, fwidth(facing)));
#else
  float lit = toonStep(facing, p.threshold, p.feather);
#endif
#ifdef LABEL
  // Its shadow is a narrow lip: what the same box leaves uncovered when it is moved towards the light.
  vec2 heading = p.presetLamp ? toLight(p.lightPosition).xy : towards.xy;
  vec2 shift = heading * vec2(-1, 1) / max(length(heading), .3) * p.lip;
  float pixel = s.cssSize.x / s.size.x, lip = clamp(.5 - edgeAt(s.uv + shift / s.cssSize) / (pixel + p.feather * p.lip), 0., 1.);
  lit *= 1. - lip;
  float line = clamp((1.5 - edgeAt(s.uv)) / pixel + .5, 0., 1.), border = max(line, lip);
#endif
  vec3 direct = p.strength * (p.lamp ? lampFalloff(p, away) : 1.), received = min(direct + p.ambient, 1.);
  if (p.saturates) received = saturated(p, received);
#ifdef LABEL
  // A preset's lamp would leave much of the label in the dark.
  if (p.presetLamp) received = mix(vec3(1), received, mix(.15, 1., border));
#endif
  float highlights = p.highlights;
  s.color = s.base * mix(p.shadowColor.rgb, vec3(1), lit) * received;
#ifdef LABEL
  // A dark box can show no shadow. Its edge and its lip are drawn in light instead, in the shadow's hue.
  float dark = 1. - smoothstep(.02, .12, max(s.base.r, max(s.base.g, s.base.b)));
  vec3 hue = p.shadowColor.rgb / max(max(p.shadowColor.r, p.shadowColor.g), max(p.shadowColor.b, 1e-3));
  s.color += dark * received * hue * hue * .3 * border;
#elif defined(RELIEF)
  // Black ink can show no shadow. It gets a sheen instead, on the slopes that face the light more than its face does.
  float dark = 1. - smoothstep(.02, .12, max(s.base.r, max(s.base.g, s.base.b)));
  float lean = dot(s.normal, towards) - dot(s.view, towards);
  float sheen = toonStep(lean, .12 + p.feather / 2., max(p.feather, fwidth(lean)));
  #ifdef LETTERING
  // On large letters that would be a blotch. An inker draws a tapering line a little inside the lit edge.
  float slope = length(s.normal.xy), perPixel = fwidth(slope) + 1e-4;
  float taper = smoothstep(.6, 1., dot(s.normal.xy, towards.xy) / max(slope * length(towards.xy), 1e-4));
  float stroke = clamp((.13 * taper - abs(slope - .55)) / perPixel + .5, 0., 1.) * min(.26 * taper / perPixel, 1.);
  // A thin stroke has no room for that line.
  float room = p.highlights * smoothstep(3., 4.5, reliefAt(s.uv).w * subjectSize.y);
  sheen = mix(sheen * .6 * (1. - p.highlights), 6. * stroke, room);
  highlights *= 1. - dark;
  #endif
  // A hairline has no room for a soft one, so that also spreads over the face.
  s.color += (.15 * sheen + .1 * max(p.feather - .05, 0.)) * dark * received * mix(p.shadowColor.rgb, vec3(1), .4);
#endif

  float smoothness = p.smoothness * p.smoothnessMask.r, metallic = p.metallic * p.metallicMask.r;
  vec3 metal = mix(vec3(1), s.base, metallic);
  if (p.reflects) {
    float edgeOn = rimFalloff(1. - abs(dot(s.normal, s.view)), 3.);
    vec3 mirrored = reflect(-s.view, s.normal);
    vec3 share = p.reflection * p.reflectionColor.rgb * p.reflectionMap.rgb * mix(.35 + .65 * edgeOn, 1., metallic);
#ifdef LABEL
    // A flat face would mirror one colour. Its border mirrors the sky at the top and the ground at the bottom.
    mirrored = normalize(vec3(0, .5 - s.uv.y, .5));
    share *= border;
#endif
    vec3 seen = surroundings(p, mirrored, (1. - smoothness) * (1. - smoothness));
    s.color = s.color * (1. - max(share.r, max(share.g, share.b))) + seen * metal * share;
  }
#ifndef LABEL
  if (p.glossy) {
    // A spot with a crisp edge, as an artist would paint it. Distances are between unit vectors.
    float apart = distance(s.normal, normalize(towards + s.view + 1e-6)), radius = mix(.6, .08, smoothness);
    float spot = clamp((radius - apart) / max(fwidth(apart), p.feather + 1e-4) + .5, 0., 1.);
    s.color += p.glossColor.rgb * p.glossColor.a * p.glossMap.rgb * metal * min(direct, 1.) * spot * lit * smoothness * highlights;
  }
#endif
  s.color *= p.exposure;
#ifdef RELIEF
  // A flat subject has no shell. Its ink lies under it, and reaches beyond its silhouette.
  if (p.outlined) {
    float ink = clamp(reliefAt(s.uv).z / uvDy.y + max(p.outline * s.size.y, 1.) + .5, 0., 1.) * p.outlineColor.a;
    float alpha = mix(ink, 1., s.alpha), own = s.alpha / max(alpha, 1e-4);
    s.color = mix(p.outlineColor.rgb, s.color, own);
    s.normal = normalize(mix(s.view, s.normal, own));
    s.alpha = alpha;
  }
#endif
}
