// A lazy chunk, for tags that work on the page's own content: it measures that, and lays a picture over it.
import type { Size } from '../core/frame.js';
import type { BoxPaint } from '../core/layout.js';
import { fingerprint } from './fingerprint.js';
import { escapesClip, gridOf, type Placement } from './geometry.js';
import { isHighlighted, isRecolored } from './interference.js';
import type { ContentMeasurement, Measurement, OverlayStyles, TargetSite } from './measurement.js';
import type { Mount } from './mount.js';
import { Overrides } from './overrides.js';
import { boxOf, readBox } from './read-box.js';
import { readMedia, type SvgReader } from './read-media.js';
import { Sheet } from './sheet.js';
import { StillStyles } from './still-styles.js';
import type { Target } from './target.js';
import { readText } from './text/read-text.js';

const sameTarget = (a: Target, b: Target): boolean =>
  (['element', 'kind', 'child', 'caption', 'inPlace', 'moves', 'resting'] as const).every(
    (name) => a[name] === b[name],
  );

/** The picture of one tag on one element. */
export class Overlay {
  /** It is in the chunk for SVG, and must be here before an `<svg>` is measured. */
  readSvg?: SvgReader;
  /** Likewise, from the chunk for whole elements. */
  readElement?: (site: TargetSite) => ContentMeasurement;
  readonly #overrides: Overrides;
  readonly #sheet: Sheet;
  readonly #stills = new StillStyles();
  #latest?: Measurement;
  #fingerprint = '';
  #placement: Placement = {};
  #boxStyle = '';
  #button?: HTMLButtonElement;

  /** `mark()` gives a selector that matches `element` alone, if there is a way to that. */
  constructor(
    element: Element,
    private readonly mount: Mount,
    mark: () => string | undefined,
  ) {
    this.#overrides = new Overrides(element, mark);
    this.#sheet = new Sheet(mount.root);
  }

  /** It must follow the page even while it is off screen. */
  get fragile(): boolean {
    return this.#overrides.fragile;
  }

  /** The target as it is now. It is measured again only if something that counts has changed. */
  read(target: Target): Measurement {
    const known = this.#latest && sameTarget(this.#latest.target, target) ? this.#latest : undefined;
    const summary = (of: ContentMeasurement): string =>
      fingerprint(target, this.mount, of.content?.kind === 'text') + of.state?.();
    if (known && summary(known) === this.#fingerprint) return known;
    this.#latest = this.#stills.lifted(() => this.#overrides.lifted(() => this.#measure(target)));
    this.#fingerprint = summary(this.#latest);
    return this.#latest;
  }

  /** Why the browser must paint the content itself at present, if it must. */
  obstacle({ content, target, covering }: Measurement, paint?: BoxPaint): string | undefined {
    if (content && content.kind !== 'media' && isRecolored(target.element, this.mount)) return 'forced colours';
    if (content?.kind === 'text' && target.inPlace && isHighlighted(target.caption ?? target.element))
      return 'a highlight';
    return covering(paint).obstacle ?? (target.inPlace && escapesClip(this.mount) ? 'it is clipped' : undefined);
  }

  /** Puts the picture's box in place, and gives its size if that is the content's. */
  place({ placement, ratio, covering }: Measurement, paint?: BoxPaint): Size | undefined {
    const { place } = placement;
    const { anchor } = this.mount;
    const first = covering(paint).level !== 'after';
    if (place && first !== this.mount.isFirst()) {
      // Where the anchor is not positioned against the tag, it lies where the flow has it.
      const before = anchor.getBoundingClientRect();
      this.mount.setFirst(first);
      const now = anchor.getBoundingClientRect();
      place[0] += before.x - now.x;
      place[1] += before.y - now.y;
    }
    this.#setPlacement(placement);
    if (!place) return;
    const [width, height] = place.slice(2).map((side) => Math.round(side * ratio));
    return { width: height && width, height, pixelRatio: ratio };
  }

  /** Shows the picture in place of the content, or with no `covering` leaves the content to the browser. */
  cover(covering: OverlayStyles | undefined): void {
    const { level, zIndex = 'auto', backing, button } = covering ?? {};
    const inPlace = this.#placement.place;
    const rules = [
      // WebKit can misplace the anchor in right-to-left text, and only a box with no area never makes the page scroll.
      inPlace && `#anchor{height:0;z-index:${level === 'inside' ? -1 : zIndex}}@media print{#anchor{display:none}}`,
      backing && `div::before{content:'';position:absolute;inset:0;${backing}}`,
      !covering && 'canvas{visibility:hidden}',
    ];
    this.#sheet.set(rules.filter(Boolean).join(''));
    this.#overrides.set(covering ?? {});
    this.#stills.setActive(!!covering);
    this.#showButton(button);
  }

  /** Notes on the picture's box why it does not show, for whoever inspects the tag. */
  explain(obstacle?: string): void {
    const { dataset } = this.mount.box;
    if (!obstacle) delete dataset.aside;
    else if (dataset.aside !== obstacle) dataset.aside = obstacle;
  }

  /** Leaves the page and the tag's box as they were. */
  remove(): void {
    this.#overrides.set({});
    this.#stills.keepOnly([]);
    this.#sheet.set('');
    this.#showButton(undefined);
    this.#setPlacement({});
    this.#latest = undefined;
  }

  #measure(target: Target): Measurement {
    if (!target.moves) this.#stills.keepOnly([]);
    const stills = target.moves ? this.#stills : undefined;
    const site = { target, mount: this.mount, grid: gridOf(target.child ?? target.element), stills };
    const box = boxOf(target);
    let measurement: ContentMeasurement;
    if (box) measurement = readBox(box, site);
    else if (target.kind === 'media') measurement = readMedia(site, this.readSvg);
    else measurement = target.kind === 'element' ? this.readElement!(site) : readText(site);
    const { ratio } = site.grid;
    return { ...measurement, key: `${ratio} ${measurement.key}`, target, ratio };
  }

  #setPlacement(placement: Placement): void {
    const { place, style = '' } = placement;
    const { anchor, box } = this.mount;
    this.#placement = placement;
    // html2canvas copies no adopted sheet, so it would put the picture into the flow and push the content out.
    anchor.toggleAttribute('data-html2canvas-ignore', !!place);
    // The thousandth outweighs layout's rounding down.
    const sides = place?.map((length, i) => `${['left', 'top', 'width', 'height'][i]}:${length + 1e-3}px;`);
    const css = sides ? `inset:auto;z-index:auto;${sides.join('')}${style}` : '';
    if (css === this.#boxStyle) return;
    this.#boxStyle = css;
    box.style.cssText = css;
    // Firefox moves a box without layout where it can, and then forgets that the anchor keeps its bleed from scrolling.
    anchor.style.minWidth = anchor.style.minWidth ? '' : '0.1px';
  }

  #showButton(state: OverlayStyles['button']): void {
    if (!state) return this.#button?.remove();
    this.#button ??= Object.assign(document.createElement('button'), { inert: true });
    this.#button.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;margin:0;padding:0';
    this.#button.disabled = state === 'disabled';
    if (!this.#button.isConnected) this.mount.box.prepend(this.#button);
  }
}
