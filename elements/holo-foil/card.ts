// A lazy chunk: the card that a tag with no subject draws.

const rays = Array.from({ length: 36 }, (_, i) => {
  const end = i % 3 ? 58 : 70;
  return `<path d="M0 48V${end}" transform="rotate(${i * 10})"/>`;
});

const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 280">
<rect width="200" height="280" rx="16" fill="#17142e"/>
<g fill="none" stroke="#fff" stroke-linecap="round">
<rect x="11" y="11" width="178" height="258" rx="8" stroke-width="2"/>
<path d="M58 224h84" stroke-width="8"/><path d="M76 242h48" stroke-width="4" opacity=".6"/>
<g transform="translate(100 116)" stroke-width="1.6">${rays.join('')}<circle r="41"/>
<path d="M0-33Q4-4 33 0Q4 4 0 33Q-4 4-33 0Q-4-4 0-33Z" fill="#fff"/></g></g></svg>`;

export const card = { src: new Blob([svg], { type: 'image/svg+xml' }), inset: 0.03, intensity: 0.68 };
