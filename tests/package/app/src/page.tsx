// Rendered by a server and then hydrated, and also rendered by the client alone.
import { OrbitRing, PixelParticles, ShaderEffect, UvTransform } from 'shader-elements/react';
import { heard } from './state';

const CODE = `uniform float redLevel; uniform bool dim = true; uniform vec2 rest;
void mainImage(out vec4 color, vec2 at) { color = vec4(redLevel, rest * (dim ? .5 : 1.), 1.); }`;
const LIME = { width: 1, height: 1, data: Uint8Array.of(0, 255, 0, 255) };

export const Page = ({ bare }: { bare?: boolean }) => (
  <main style={{ display: 'flex' }}>
    <orbit-ring paused current-time={1} width={60} planetRadius={bare ? undefined : 0.2} />
    <OrbitRing
      paused
      currentTime={1}
      width={60}
      planetRadius={bare ? undefined : 0.2}
      onLoad={() => heard.push('load')}
    />
    <PixelParticles preset="sparks" paused currentTime={1} width={60} accents={bare ? undefined : false} />
    <UvTransform paused currentTime={0} width={60} src={bare ? undefined : LIME} />
    <ShaderEffect width={60} code={CODE} {...(!bare && { redLevel: 1, dim: false, rest: [0, 1] })} />
    <shader-effect width={60} code={CODE} {...(!bare && { redLevel: 1 })} />
  </main>
);
