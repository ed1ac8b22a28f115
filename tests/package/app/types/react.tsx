import { OrbitRing, PixelParticles, ShaderEffect, SnowCover } from 'shader-elements/react';

export const tags = [
  <orbit-ring key="a" speed="0.5turn" tilt={30} trail="50%" radius="var(--radius)" ref={(ring) => ring?.pause()} />,
  <snow-cover direction="0 1 0" auto-rotate paused={false} className="hero" style={{ width: 80 }} />,
  <shader-effect preset="silk" glow={2} onClick={(event) => event.currentTarget.pause()} />,
  <orbit-ring tilt="hover(0, 30deg / 0.2s)" />,
  <effect-clock loop duration="2s" />,
  <pixel-particles accents="false" />,
  <orbit-ring speed="fast" />, // wrong
  <orbit-ring planet-radius="2s" />, // wrong
  <snow-cover fit="stretch" />, // wrong
  <shader-effect alpha="clear" />, // wrong
  <rim-light onLoad={() => {}} />, // wrong
];

export const lostByAServer = [
  <snow-cover direction={[0, 1, 0]} />, // wrong
  <snow-cover src={new Blob()} />, // wrong
  <pixel-particles accents={false} />, // wrong
  <rim-light onload={() => {}} />, // wrong
  <shader-effect onerror={() => {}} />, // wrong
];

export const components = [
  <OrbitRing planetRadius={0.2} ref={(ring) => ring?.pause()} onLoad={() => {}} />,
  <SnowCover direction={[0, 1, 0]} src={new Blob()} onError={(event) => event.message} className="hero" />,
  <PixelParticles accents={false} onClick={(event) => event.currentTarget.pause()} />,
  <ShaderEffect preset="silk" glow={2} onError={(event) => event.message} />,
  <OrbitRing speed="fast" />, // wrong
  <SnowCover base-map={new Blob()} />, // wrong
];
