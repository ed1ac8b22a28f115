// Seven drops, each of an ink of its own, which mix where they meet.
#define BLOB(n, across, down) hue += n / 6. * addBlob(field, at - room * sin(TURN * vec2(across, down) + n * vec2(2.4, 4.1)), size * (.15 - mod(n * 3., 7.) * .017));

vec4 paint(vec2 point) {
  vec3 place = unparted(point), field = vec3(0);
  float zoom = 1. / (min(extent.x, extent.y) * scale), hue = 0.;
  vec2 at = place.xy * zoom, room = (extent * scale * zoom - .42) * wander;
  BLOB(0., turns[0].x, turns[1].w) BLOB(1., turns[0].y, turns[1].z) BLOB(2., turns[0].z, turns[1].y) BLOB(3., turns[0].w, turns[1].x)
  BLOB(4., turns[1].x, turns[0].z) BLOB(5., turns[1].y, turns[0].x) BLOB(6., turns[1].z, turns[0].y)
  vec4 surface = blobSurface(field * (place.z + 1e-12));
  float rim = 1. - surface.z, gleam = pow(max(0., dot(surface.xyz, vec3(-.36, -.56, .745))), 36.);
  vec4 body = ink(hue / (field.z + 1e-20) - .14 * surface.y);
  body = lit(body, .4 * gleam + .3 * rim * rim * rim - .06 * rim + .16 * (min(lightAt(point), 1.6) - 1.));
  float clear = max(0., 1. - hole() / (dot(point - focus, point - focus) + 1e-9));
  vec4 halo = mix(ground(), body, .2 * sqrt(sqrt(min(field.z, 1.))) * clear * clear * ground().a);
  // Depth falls so steeply at the rim of a hole that its slope alone would find an edge there.
  float cover = clamp(surface.w / (fwidth(surface.w) + 1e-6) + .5, 0., 1.) * min(1., 4. * field.z * place.z);
  return mix(halo, body, cover);
}
