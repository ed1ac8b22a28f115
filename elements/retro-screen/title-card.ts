// A lazy chunk: the picture on a screen with no subject.

const rails = Array.from({ length: 17 }, (_, i) => `M${150 + (i - 8) * 15} 186L${150 + (i - 8) * 70} 300`);
const sleepers = [186, 195, 208, 227, 254, 291].map((y) => `M0 ${y}H300`);

const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 300">
<linearGradient id="a" x2="0" y2="1"><stop stop-color="#120a45"/><stop offset="1" stop-color="#a8238f"/></linearGradient>
<linearGradient id="b" x2="0" y2="1"><stop stop-color="#fff27a"/><stop offset="1" stop-color="#ff3d81"/></linearGradient>
<path d="M0 0H300V186H0Z" fill="url(#a)"/><circle cx="150" cy="122" r="72" fill="url(#b)"/>
<path d="M70 140H230v3H70ZM70 153H230v5H70ZM70 168H230v7H70Z" fill="#8b1f82"/>
<path d="M0 160L34 132L62 166L80 154L108 186H196L228 148L250 168L276 138L300 162V300H0Z" fill="#150a3a"/>
<path d="${rails.join('')}${sleepers.join('')}" stroke="#2fe3ff" stroke-width="2"/></svg>`;

export const titleCard = { src: new Blob([svg], { type: 'image/svg+xml' }), fit: 'cover' } as const;
