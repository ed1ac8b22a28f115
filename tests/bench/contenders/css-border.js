// The usual way to run a light round a card with no library: a conic gradient, turned by a registered property.
const STYLE = `
@property --turn { syntax: '<angle>'; inherits: false; initial-value: 0deg; }
@keyframes turn { to { --turn: 360deg; } }
.css-border {
  box-sizing: border-box;
  height: 100%;
  border: 2px solid transparent;
  border-radius: 16px;
  background:
    linear-gradient(#181a26, #181a26) padding-box,
    conic-gradient(from var(--turn), #181a26 70%, #7c3aed 90%, #ff8a1f) border-box;
  animation: turn 4s linear infinite;
}`;

export default (boxes) => {
  document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
  for (const { element, seed } of boxes)
    element.innerHTML = `<div class="css-border" style="animation-delay: ${-4 * seed}s"></div>`;
};
