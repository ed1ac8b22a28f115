import { renderToString } from 'react-dom/server';
import { Page } from './page';

console.log(renderToString(<Page />));
