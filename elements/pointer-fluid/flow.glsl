// Jos Stam's stable fluids (1999), with the vorticity confinement of Ronald Fedkiw, Stam and Henrik Wann Jensen (2001).
// A cell holds its velocity in cells a step, its pressure, and its curl or, while pressure is found, its divergence.
uniform sampler2D uFlow;
uniform sampler2D uDye;
// The share of a hand's speed that it takes on; the share of its speed that it keeps; and the lift of dye, in units.
uniform vec3 uLiquid;
uniform float uSwirl;

// In units a step. Any faster, and the dye would tear.
const float FASTEST = .045;

#if defined(PUSH)
// Carries the flow along itself, and adds the forces.
void main() {
  vec2 uv = viewportPixel() / uViewport.zw;
  float cells = uViewport.z / uExtent.x;
  vec4 here = cellAt(uFlow, 0, 0);
  vec4 upstream = texture(uFlow, uv - here.xy / uViewport.zw);
  vec2 velocity = upstream.xy * uLiquid.y;

  vec2 inward = abs(vec2(cellAt(uFlow, 1, 0).w, cellAt(uFlow, 0, 1).w)) - abs(vec2(cellAt(uFlow, -1, 0).w, cellAt(uFlow, 0, -1).w));
  velocity += .24 * uSwirl * here.w * vec2(inward.y, -inward.x) / (length(inward) + 1e-3);
  if (uLiquid.z > 0.) velocity.y += uLiquid.z * cells * min(texture(uDye, uv).x, 1.);

  for (int i = 0; i < int(uStrokeCount); i++) {
    Touch touch = touchAt(uv, i);
    if (touch.drop) {
      // Pressure would cancel an even push outwards, so it goes out in uneven jets.
      float angle = atan(touch.offset.y, touch.offset.x + 1e-6);
      float jets = dot(cos(angle * vec3(3, 5, 8) + touch.tint * vec3(40, 23, 71) + vec3(0, 1, 3)), vec3(.4, .5, .45));
      velocity += touch.offset * uRadius * cells * hill(touch.offset / 2.6) * (.3 + .5 * jets) * touch.weight * uLiquid.x;
    } else {
      velocity = mix(velocity, touch.velocity * cells * uLiquid.x, hill(touch.offset / 1.3) * min(1., 2.5 * doseOf(touch)));
    }
  }
  velocity *= min(1., FASTEST * cells / (length(velocity) + 1e-6));
  // The last step's pressure is a good first guess, so a few rounds are enough.
  fragment = vec4(velocity, upstream.z * .93, 0);
}

#elif defined(DIVERGE) || defined(RELAX)
// One round of Jacobi's method for the pressure. Both the divergence and the pressure's slope are taken across two cells,
// so the neighbours here are two cells away. Pressure then also spreads four times as fast.
void main() {
  vec4 here = cellAt(uFlow, 0, 0);
#ifdef DIVERGE
  vec2 pixel = viewportPixel();
  vec2 low = vec2(cellAt(uFlow, -1, 0).x, cellAt(uFlow, 0, -1).y);
  vec2 high = vec2(cellAt(uFlow, 1, 0).x, cellAt(uFlow, 0, 1).y);
  // Walls push back on what flows into them.
  low = mix(low, -here.xy, lessThan(pixel, vec2(1)));
  high = mix(high, -here.xy, greaterThan(pixel, uViewport.zw - 1.));
  here.w = dot(high - low, vec2(.5));
#endif
  float around = cellAt(uFlow, -2, 0).z + cellAt(uFlow, 2, 0).z + cellAt(uFlow, 0, -2).z + cellAt(uFlow, 0, 2).z;
  fragment = vec4(here.xy, mix(here.z, around / 4. - here.w, .85), here.w);
}

#else
// Lets the pressure even the flow out.
void main() {
  vec4 here = cellAt(uFlow, 0, 0);
  vec4 across = cellAt(uFlow, 1, 0) - cellAt(uFlow, -1, 0);
  vec4 up = cellAt(uFlow, 0, 1) - cellAt(uFlow, 0, -1);
  fragment = vec4(here.xy - vec2(across.z, up.z) / 2., here.z, (across.y - up.x) / 2.);
}
#endif
