// Comparing a page's layout before and after a change.
import { expect } from '@open-wc/testing';

const sidesOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
};

/** Notes where some elements are. The function that it gives asserts that they are still there. */
export function noteBoxes(elements) {
  const before = new Map([...elements].map((element) => [element, sidesOf(element)]));
  return (message) => {
    const moved = [...before]
      .filter(([element, sides]) => sidesOf(element).some((side, i) => Math.abs(side - sides[i]) > 0.02))
      .map(([element, sides]) => `${element.outerHTML.slice(0, 70)} from ${sides} to ${sidesOf(element)}`);
    expect(moved.length, [message, ...moved.slice(0, 6)].join('\n')).to.equal(0);
  };
}

/** Defines the tags in a page of its own, and resolves once each has its box. */
export async function defineTags(view) {
  await view.eval('import("/dist/shader-elements.js")');
  await Promise.all([...view.document.querySelectorAll('*')].map((element) => element.updateComplete));
}
