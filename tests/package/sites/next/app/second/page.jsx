import { ShaderEffect, UvTransform } from 'shader-elements/react';
import logo from '../../../logo.svg';

const code = `void mainImage(out vec4 color, vec2 at) {
  color = vec4(at.x < 1e4 && at.y > 0., 0, 1, 1);
}`;

export default function Second() {
  return (
    <>
      <UvTransform id="logo" width={40} src={logo.src} />
      <ShaderEffect id="own" width={40} code={code} />
    </>
  );
}
