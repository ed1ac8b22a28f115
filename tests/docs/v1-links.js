// Links like these are out in the world. Never change one: v1-links.png holds what release 0.1.0 showed for each, in order.

const HELD = 'width=96&height=96&paused=&current-time=1.5';

export const V1_LINKS = [
  `#v1?backdrop=dark;snow-cover?src=media%2Fmodel.glb&amount=60%25&direction=0+1+0.2&${HELD};rim-light?color=%2300ffff&translucent=;toon-shade`,
  `#v1?backdrop=dark;emissive-waves?preset=comet&src=media%2Flogo.svg&${HELD}`,
  `#v1?backdrop=dark;emissive-waves?preset=neon&src=media%2Flogo.svg&color=lime&${HELD}`,
  `#v1?backdrop=dark;emissive-waves?src=media%2Flogo.svg&${HELD}`,
  `#v1?backdrop=dark;emissive-waves?src=media%2Fsprite.png&color=teal&${HELD}`,
  `#v1?backdrop=dark;emissive-waves?preset=scanner&src=media%2Fmodel.glb&${HELD}`,
  `#v1?backdrop=light;snow-cover?src=media%2Flogo.svg&${HELD}`,
  `#v1?backdrop=light;snow-cover?src=media%2Fpicture.png&${HELD}`,
  `#v1?backdrop=dark;rim-light?src=media%2Fmodel.glb&${HELD}`,
  `#v1?backdrop=dark;rim-light?preset=ember&src=media%2Flogo.svg&${HELD}`,
  `#v1?backdrop=light;toon-shade?preset=comic&shape=knot&${HELD};pixel-art?columns=24&src=media%2Flogo.svg`,
  `#v1?backdrop=light;uv-transform?preset=spin&src=media%2Fpicture.png&${HELD}`,
  `#v1?backdrop=light;orbit-ring?preset=planet&${HELD};orbit-ring?moon=&radius=0.1&planet-color=red`,
  `#v1?backdrop=dark;pixel-particles?preset=fire&${HELD}`,
  `#v1?backdrop=dark;shader-effect?preset=lava&uniform-color=teal&${HELD}`,
  `#v1?backdrop=dark;shader-effect?code=void+mainImage%28out+vec4+c%2C+in+vec2+p%29%7Bc%3Dtexture%28iChannel0%2Cp%29%2Bvec4%28p%2F96.%2C0%2C1%29%3B%7D&${HELD}`,
  `#v1?backdrop=dark;snow-cover?src=media%2Flogo.svg&amount=0&snowfall=0.9&${HELD}`,
  `#v1?backdrop=dark;emissive-waves?path=M0+0H9V9H0Z&stroke-width=0&trace-order=sequence&${HELD}`,
  `#v1?backdrop=light;toon-shade?preset=comic&shape=torus&${HELD}`,
];
