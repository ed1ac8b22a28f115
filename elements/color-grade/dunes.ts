// A lazy chunk: the picture that a tag with no subject grades. It has every tone from black to white.

const ridges = [
  ['M0 176Q60 132 128 166T300 146', '#e9b98a', '#b0705a'],
  ['M0 190Q70 226 160 186T300 200', '#c9794f', '#6e3a3c'],
  ['M0 232Q70 190 150 230T300 226', '#7d4038', '#33202e'],
  ['M0 262Q110 290 190 258T300 262', '#2e1c2a', '#0b0912'],
];

const fade = (id: string | number, top: string, bottom: string): string =>
  `<linearGradient id="g${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset=".8" stop-color="${bottom}"/></linearGradient>`;

const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 300">
${fade('sky', '#2f62a8', '#ffe3bd')}<path d="M0 0H300V200H0Z" fill="url(#gsky)"/>
<circle cx="190" cy="112" r="38" fill="#fffdf2"/>
${ridges.map(([path, top, bottom], i) => `${fade(i, top, bottom)}<path d="${path}V300H0Z" fill="url(#g${i})"/>`).join('')}
</svg>`;

export const dunes = { src: new Blob([svg], { type: 'image/svg+xml' }), fit: 'cover', grain: 0.25, speed: 1 } as const;
