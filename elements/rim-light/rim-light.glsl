// 1 where the surface is seen edge-on, and 0 where it faces the camera.
float edgeOn(Params p, Surface s) {
  float edge = 1. - abs(dot(s.normal, s.view));
#if defined(RELIEF) && !defined(NORMAL_MAP)
  // A stroke is only a few pixels wide, and is edge-on for less than one of them. Its slope makes a band that shows.
  edge = length(s.normal.xy);
  // A wide body slopes for a long way, and light all over it would be a tint and no rim.
  float side = p.unit > 0. ? p.unit * uvDy.y * s.size.x / (s.cssSize.x * uScreenPixel) : min(uvDy.y / uvDx.x, 1.);
  float within = clamp(reliefAt(s.baseUv).z / (p.reach * side + 1e-6), 0., 1.), band = 1. - within * within;
  // A rectangle has no form to show, so its rim is even.
  if (p.reach > 0.) edge = p.rectangular ? (1. - within) * (1. - within) : min(edge, band);
#endif
  return rimFalloff(edge, p.power);
}

// 1 where a flat subject's edge faces the lamp, and 0 opposite. An even line all round would read as a border or as a
// blurred edge, so the lamp stands behind the top left.
float towardsLamp(Surface s) {
  return smoothstep(-.7, .6, dot(s.normal.xy, vec2(-.55, .83)));
}

void material(Params p, inout Surface s) {
  if (p.translucent) s.alpha *= mix(1., edgeOn(p, s), p.clarity);
}

// On a bright flat colour, added light would not show. Light from behind leaves the face in shade, and the edge burns.
void lightLogo(Params p, inout Surface s, vec3 strength) {
  float peak = max(max(s.color.r, s.color.g), max(s.color.b, 1e-4));
  vec3 hue = s.color / peak;
  float colorful = smoothstep(.3, .6, 1. - min(hue.r, min(hue.g, hue.b))) * smoothstep(.03, .15, peak);
  // Unless it has been given a colour, it takes the logo's own, paler. Any other would mix with that to grey.
  vec3 light = p.borrows ? mix(p.color.rgb, mix(hue, vec3(1), p.paleness), colorful) : p.color.rgb;
  vec4 relief = reliefAt(s.baseUv) * subjectSize.y;
  float within = p.reach > 0. ? min(relief.z / (.5 * p.reach * min(subjectSize.x, subjectSize.y)), 1.) : 0.;
  float band = mix(1., 1.8 * (1. - within * within), p.recolors ? 1. : colorful);
  strength *= mix(1., band * mix(p.recolors ? .1 : .15 * (1. - colorful), 1., towardsLamp(s)), p.cover);
  // A light page shows no glow, and a soft rim there looks out of focus. It is a line that tapers instead.
  float width = .2 * p.reach * min(subjectSize.x, subjectSize.y) * towardsLamp(s);
  float line = clamp((width - relief.z) * s.size.x / s.cssSize.x + .5, 0., 1.) * min(width, 1.);
  if (p.crisp && p.reach > 0.) strength = mix(strength, min(2. * strength, 1.) * line, p.cover);
  // A hairline has no room for a dark body between two rims, so all of it glows.
  float hairline = 1. - smoothstep(2., 2.7, girthOf(vec4(0, 0, max(relief.z, .7), relief.w)));
  if (p.recolors && !p.crisp) strength = max(strength, hairline * p.cover * min(p.color.a * p.intensity * p.mask.rgb, 1.));
  vec3 kept = 1. - min(strength, 1.);
  // A preset's light would clash with the logo's colours, so all but white give way to the preset's own.
  float luminance = dot(s.color, vec3(.2126, .7152, .0722));
  vec3 shaded = p.recolors ? p.body * (.6 + 8. * luminance * luminance) * (p.crisp ? .25 : 1.) : .7 * s.color;
  float yields = p.recolors ? 1. - smoothstep(.6, .85, min(s.color.r, min(s.color.g, s.color.b))) : colorful;
  s.color = mix(s.color, shaded, p.cover * yields * min(p.intensity * p.color.a, 1.));
  s.color *= mix(vec3(1), kept * kept, p.cover);
  s.emission += light * mix(strength, max(strength, 1. - kept * kept), p.cover);
}

void emit(Params p, inout Surface s) {
  vec3 strength = p.color.a * p.intensity * p.mask.rgb * edgeOn(p, s);
  if (p.logo) {
    lightLogo(p, s, strength);
    return;
  }
  float pale = smoothstep(.3, .75, dot(s.color, vec3(.2126, .7152, .0722)));
#ifdef LABEL
  // Added to a button's colour, the light would turn into a third one.
  pale = max(pale, smoothstep(.1, .4, max(s.color.r, max(s.color.g, s.color.b))));
  // A crisp line with a faint glow inside it, both brightest at the top left corner.
  float line = clamp((1.5 - edgeAt(s.uv)) * s.size.x / s.cssSize.x + .5, 0., 1.), near = 1. - smoothstep(.1, .9, dot(s.uv, vec2(.4, .6)));
  vec3 full = min(p.color.a * p.intensity * p.mask.rgb, 1.2);
  if (p.lined) strength = mix(min(strength, 1.5) * near * mix(.1, .05, pale), full * mix(.12, 1., near), line);
#elif defined(LETTERING)
  if (p.lined) strength *= mix(.3, 1.6, towardsLamp(s));
#endif
  // Twice as fast as the light rises, because the eye sees a little white in a colour as much.
  vec3 kept = 1. - min(strength, 1.);
  s.color *= mix(vec3(1), kept * kept, p.cover * pale);
  s.emission += p.color.rgb * mix(strength, max(strength, 1. - kept * kept), p.cover * pale);
}
