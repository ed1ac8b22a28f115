// A lazy chunk: the seal that a tag with no subject reveals.

const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120" fill="none" stroke-linecap="round" stroke-linejoin="round">
<linearGradient id="a" x2="1" y2="1"><stop stop-color="#8a5cff"/><stop offset="1" stop-color="#18b6f0"/></linearGradient>
<g stroke="url(#a)"><path d="M0-46A46 46 0 0 1 0 46A46 46 0 0 1 0-46" stroke-width="20"/>
<path d="M-18 2L-5 15L18-12" stroke-width="16"/></g></svg>`;

export const seal = { src: new Blob([svg], { type: 'image/svg+xml' }), inset: 0.04, loop: true };
