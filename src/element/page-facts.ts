import { lineage } from '../core/lineage.js';
import type { ContentMeasurement } from '../dom/measurement.js';
import { backgroundOf, contentNameOf, isCrisp, labelOf, textStyleOf } from '../dom/surroundings.js';
import type { Page } from '../stack/definition.js';
import { cornerRadii } from '../subjects/image/lengths.js';
import { NESTING } from './internals.js';
import { isTag } from './tag.js';

/** Whether an element is a tag that paints a picture behind its content. */
const paintsBehind = (element: Element): boolean =>
  isTag(element) && element.root === element && !/^(text|content|media)$/.test(element[NESTING].source);

/** What one plan asks about the page. It remembers the answers, to tell when the plan is out of date. */
export class PageFacts {
  readonly #answers = new Map<() => unknown, string>();
  readonly page: Page;

  /** `element` is the tag, or the element that it is applied to, and `box` holds the picture. */
  constructor(element: HTMLElement, box: HTMLElement, measurement?: ContentMeasurement) {
    const { content, painted = element } = measurement ?? {};
    const remembered = <T>(ask: () => T): (() => T) => {
      return () => {
        const answer = ask();
        this.#answers.set(ask, JSON.stringify(answer));
        return answer;
      };
    };
    // A box that is the subject lies in front of its ancestors, and any other subject in front of the element too.
    const behind = (): Element[] => lineage(painted).slice(content?.kind === 'box' ? 1 : 0);
    this.page = {
      content,
      document: element.ownerDocument,
      contentName: () => contentNameOf(element),
      radii: remembered(() => cornerRadii(getComputedStyle(element), box.offsetWidth, box.offsetHeight)),
      textStyle: remembered(() => textStyleOf(element)),
      crisp: remembered(() => isCrisp(element)),
      background: remembered(() => backgroundOf(behind(), (each) => each !== element && paintsBehind(each))),
      label: remembered(() => labelOf(element, box, painted)),
    };
  }

  get asked(): boolean {
    return this.#answers.size > 0;
  }

  get changed(): boolean {
    return [...this.#answers].some(([ask, answer]) => JSON.stringify(ask()) !== answer);
  }
}
