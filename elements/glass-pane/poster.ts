// A lazy chunk: the picture behind a pane with no subject.

const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 300">
<linearGradient id="a" x2="1" y2="1"><stop stop-color="#1c1470"/><stop offset="1" stop-color="#5a2fe0"/></linearGradient>
<linearGradient id="b" x2="0" y2="1"><stop stop-color="#ffd66b"/><stop offset="1" stop-color="#ff3d81"/></linearGradient>
<rect width="300" height="300" fill="url(#a)"/>
<circle cx="172" cy="128" r="88" fill="url(#b)"/>
<circle cx="92" cy="204" r="48" fill="none" stroke="#3fe0e6" stroke-width="22"/>
<path d="M178 240h88M178 258h60M34 48h64M34 66h36" stroke="#fff" stroke-width="7" stroke-linecap="round"/></svg>`;

export const poster = { src: new Blob([svg], { type: 'image/svg+xml' }), fit: 'cover', speed: 1 } as const;
