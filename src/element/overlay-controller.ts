import { Chunk } from '../core/chunk.js';
import { blankFrame, type Frame, type Size } from '../core/frame.js';
import type { PlanLayout } from '../core/layout.js';
import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { Fade } from '../dom/fade.js';
import type { Measurement } from '../dom/measurement.js';
import type { Mount } from '../dom/mount.js';
import type { Overlay } from '../dom/overlay.js';
import type { Target } from '../dom/target.js';
import type { Picture } from '../picture/picture.js';
import type { View } from '../runtime/view.js';
import type { EffectNode, StackOutcome, Reveal } from '../stack/definition.js';
import { stackMovesText, stackOutcomeOf } from '../stack/plan-tag.js';

const overlayChunk = new Chunk(() => import('../dom/overlay.js'));
const svgChunk = new Chunk(() => import('../dom/svg/inline-svg.js'));
const elementChunk = new Chunk(() => import('../dom/snapshot/read-element.js'));

/** The code that takes stills of elements, for tags that play them out and in. */
export const loadStills = () => import('../dom/snapshot/index.js');

/** The chunks that it takes to measure a target. */
export function chunksToRead({ kind, child }: Target): Chunk[] {
  if (kind === 'element') return [overlayChunk, elementChunk];
  return kind === 'media' && child!.localName === 'svg' ? [overlayChunk, svgChunk] : [overlayChunk];
}

/** What one plan was made from. */
interface Planned {
  readonly measurement: Measurement;
  /** Why it draws nothing and leaves the content to the browser. */
  obstacle?: string;
  picture?: Picture;
}

/** Once this many frames in a row have found the picture behind the content, the browser paints until it has caught up. */
const MOST_LAG = 2;

/** A reveal that is not set by hand is only waiting to be seen. */
const isWaiting = ({ animated }: Reveal, hasMotion: boolean): boolean => !!animated || hasMotion;

/**
 * Has a picture take the place of the page's own content, for as long as it is right and changes something. At all other
 * times the tag steps aside, and the browser paints the content itself.
 */
export class OverlayController {
  /** The picture cannot be kept up to date, because of an error, a lost context or an overloaded page. */
  #halted = false;
  #overlay?: Overlay;
  #outcome?: StackOutcome;
  readonly #plans = new WeakMap<PlanLayout, Planned>();
  #newest?: Planned;
  #shown?: Planned & { layout: PlanLayout };
  /** The content as it was last measured. */
  #latest?: Measurement;
  #lag = 0;
  /** The effects change nothing at present. */
  #idle = false;
  #printing = false;
  /** For a whole element: whether the newest plan was made while the effects rested, and so has no snapshot. */
  #resting?: boolean;
  /** The overrides in force follow a reveal's progress. */
  #fades = false;
  /** The measurement whose overrides are in force, and the plan that they are for. */
  #covered?: Measurement;
  #coveredBy?: Planned;
  readonly #fade = new Fade();
  readonly #frame = blankFrame();

  constructor(
    readonly element: HTMLElement,
    private readonly mount: Mount,
    private readonly view: View,
    private readonly mark: () => string | undefined,
    /** Tells the tag whether the browser paints the content. */
    private readonly onAside: (aside: boolean) => void,
  ) {}

  /** It must follow the page even while it is off screen. */
  get fragile(): boolean {
    return !!this.#overlay?.fragile;
  }

  /** Another object whenever the content has been measured again. */
  get latest(): Measurement | undefined {
    return this.#latest;
  }

  /** Whether the picture is one of text or of a whole element, which depends on everything inside the target. */
  get readsInside(): boolean {
    return this.#latest?.content?.kind === 'text' || this.#latest?.content?.kind === 'element';
  }

  /** Measures the target for a plan. `undefined` while `chunksToRead()` are on their way. */
  read(target: Target, node: EffectNode, scope: Scope): Measurement | undefined {
    const isViewsPlan = scope.owner === this.view.planner;
    if (isViewsPlan) this.#outcome = target.kind === 'area' ? undefined : stackOutcomeOf(node);
    const { code } = overlayChunk;
    const isWhole = target.kind === 'element';
    if (isViewsPlan) this.#resting = isWhole ? scope.derive(() => this.#outcome?.rests(this.#now())) : undefined;
    // A tag that has just left the page may be planned once more. It has no styles to read, and waits until it is back.
    scope.loading ||= !target.element.isConnected && !scope.owner.exported;
    if (!code || scope.loading) return;
    this.#overlay ??= new code.Overlay(this.element, this.mount, this.mark);
    this.#overlay.readSvg ??= svgChunk.code?.snapshot;
    this.#overlay.readElement ??= elementChunk.code?.readElement;
    const measurement = this.#overlay.read({
      ...target,
      resting: isViewsPlan && this.#resting,
      moves: stackMovesText(node),
    });
    if (!isViewsPlan) return measurement;
    this.#latest = measurement;
    this.#newest = { measurement };
    this.#plans.set(scope.layout, this.#newest);
    scope.layout.pageContent = target.kind !== 'area';
    return measurement;
  }

  /** The picture that the page gets for a plan: the plan's own, or a blank one where that could not be right. */
  pictureFor(scope: Scope, picture: Picture | undefined): Picture | undefined {
    const planned = this.#plans.get(scope.layout);
    const outcome = this.#outcome;
    if (!planned || !picture) return picture;
    planned.obstacle = this.#overlay!.obstacle(planned.measurement, scope.layout.paint);
    if (planned.obstacle) {
      scope.steps.length = 0;
      scope.gates.length = 0;
      scope.live = false;
      // It keeps a reveal's time, so that CSS fades the content and `ended` fires.
      picture = withGetters({ draw() {} }, { animated: () => outcome?.animated, until: () => outcome?.until });
    }
    scope.steps.push((frame) => this.#drawing(frame));
    planned.picture = picture;
    return picture;
  }

  /** Takes in a plan that is new, or that now shows. Gives the picture's size if that is the content's. */
  arrange(layout: PlanLayout): Size | undefined {
    const planned = this.#plans.get(layout);
    if (planned?.picture && planned.picture === this.view.picture) {
      this.#shown = { ...planned, layout };
      this.#lag = 0;
    }
    const size = planned && this.#overlay!.place(planned.measurement, layout.paint);
    this.#update();
    return size;
  }

  setHalted(halted: boolean): void {
    this.#halted = halted;
    this.#update();
  }

  /** Compares the page with what the newest plan was made from. Says whether to do so again in the next frames. */
  check(target: Target): boolean {
    const overlay = this.#overlay;
    const newest = this.#newest;
    const before = this.#latest;
    if (!overlay || !newest) return this.#update();
    try {
      this.#latest = overlay.read({ ...target, resting: this.#resting, moves: newest.measurement.target.moves });
    } catch {
      // A plan meets the same fault, and reports it.
      if (!this.#halted) this.view.invalidate();
      return false;
    }
    const latest = this.#latest;
    const shown = this.#shown;
    const paint = shown?.layout.paint;
    const blocked = !!newest.picture && overlay.obstacle(latest, paint) !== newest.obstacle;
    if (latest.key !== newest.measurement.key || blocked) this.view.invalidate();
    const current = latest.key === shown?.measurement.key;
    if (current && latest !== before) overlay.place(latest, paint);
    this.#lag = current || !shown ? 0 : this.#lag + 1;
    const moved = JSON.stringify(latest.placement) !== JSON.stringify(before?.placement);
    this.#covered = undefined;
    return this.#update() || moved || latest.key !== before?.key || (this.#lag > 0 && this.#lag < MOST_LAG);
  }

  /** Paper shows the content as it is, and all that is only waiting to be seen. */
  setPrinting(printing: boolean): void {
    this.#printing = printing;
    this.#update();
  }

  /** Leaves the content as it was. */
  dispose(): void {
    this.#overlay?.remove();
    this.#fade.set(undefined, 1);
    this.#shown = undefined;
    this.#newest = undefined;
    this.#outcome = undefined;
    this.#covered = undefined;
    this.onAside(false);
  }

  #drawing(frame: Frame): void {
    const idle = !!this.#outcome?.changesNothing(frame) && !!this.#latest?.target.inPlace;
    const changed = idle !== this.#idle;
    this.#idle = idle;
    // Effects that have begun or ceased to rest need a new plan, with or without a snapshot.
    if (this.#resting === !this.#outcome?.rests(frame)) this.view.invalidate();
    if (changed || this.#fades || this.#shown?.obstacle) this.#update();
  }

  /** Shows either the picture or the content. Says whether a reveal is under way that no frame of the view will follow. */
  #update(): boolean {
    const shown = this.#shown;
    const latest = this.#latest;
    const sameKind = latest?.content?.kind === shown?.measurement.content?.kind;
    const printing = this.#printing && latest?.target.inPlace;
    const drawn = !!shown && !this.#halted && sameKind && this.#lag < MOST_LAG;
    const covers = drawn && !shown.obstacle && !this.#idle && !printing;
    // The newest rules find their elements as the page is now.
    const covered = covers ? latest : undefined;
    if (!covered || covered !== this.#covered || this.#coveredBy !== shown || this.#fades) {
      const covering = covered?.covering(shown!.layout.paint, this.#outcome?.presence(this.#now()));
      this.#overlay?.cover(covering);
      this.#fades = !!covering?.fades && !!this.#outcome?.reveals;
    }
    this.#covered = covered;
    this.#coveredBy = shown;
    this.onAside(!covers);
    this.#overlay?.explain(shown?.obstacle);
    return this.#fadeInstead(covers, drawn);
  }

  #now(): Frame {
    this.view.host.readTime(this.#frame, !!this.view.visible);
    return this.#frame;
  }

  #fadeInstead(covers: boolean, drawn: boolean): boolean {
    const outcome = this.#outcome;
    const frame = this.#now();
    // With no frames a motion stands still, and must not keep the content hidden.
    const waits = this.#printing ? isWaiting : (_: Reveal, hasMotion: boolean) => hasMotion && this.#halted;
    const presence = covers || !outcome ? 1 : outcome.presence(frame, waits);
    this.#fade.set(this.element, presence);
    return !drawn && !!outcome?.animated && !!frame.rate && frame.age < outcome.until;
  }
}
