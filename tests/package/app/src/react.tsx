import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import 'shader-elements';
import { ToonShade } from 'shader-elements/react';
import { heard, type State } from './state';

const Tags = ({ radius, color, preset, rim, src }: State) => (
  <>
    <orbit-ring paused current-time="1s" width={80} planetRadius={radius} planet-color={color} preset={preset} />
    <ToonShade paused width={80} src={src} onError={(event) => heard.push(event.message)}>
      {rim && <rim-light color={color} />}
    </ToonShade>
  </>
);

const root = createRoot(document.querySelector('#app')!);

export { heard };
export const show = (state?: State) =>
  flushSync(() => root.render(<StrictMode>{state && <Tags {...state} />}</StrictMode>));
