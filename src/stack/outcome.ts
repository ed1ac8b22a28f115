import type { Frame } from '../core/frame.js';
import { lastToRest } from '../picture/picture.js';
import type { EffectNode, StackOutcome, Reveal } from './definition.js';
import { layersOf } from './plan-tag.js';

/** The rows of `layerParams` that count here. Importing that table would give it to tags that are never layers. */
interface LayerValues {
  readonly strength?: number;
  readonly mask?: unknown;
}

interface Effect {
  readonly node: EffectNode;
  readonly values: LayerValues;
}

/** These change a picture of the content even with no effect on it. */
const RESHAPES = ['fit', 'inset', 'extrude', 'sheet'];

function effectsOf(node: EffectNode): Effect[] {
  const shared = Object.entries(node.definition.params).filter(
    ([name, row]) => row.shared && /^(strength|mask)$/.test(name),
  );
  return [{ node, values: node.valuesOf(Object.fromEntries(shared)) }, ...layersOf(node).flatMap(effectsOf)];
}

const strengthOf = ({ node, values }: Effect): number => (node.values.disabled ? 0 : (values.strength ?? 1));

const revealOf = ({ node }: Effect): Reveal | undefined => node.definition.reveal?.(node.values, node.element);

class OutcomeOfLayers implements StackOutcome {
  readonly #effects: Effect[];
  /** The effects that make all of the subject appear or vanish. */
  readonly #reveals: Effect[];

  constructor(private readonly root: EffectNode) {
    this.#effects = effectsOf(root);
    this.#reveals = this.#effects.filter(({ node, values }) => node.definition.reveal && !values.mask);
  }

  get reveals(): boolean {
    return this.#reveals.length > 0;
  }

  get animated(): boolean {
    return this.#reveals.some((effect) => revealOf(effect)!.animated);
  }

  get until(): number {
    return lastToRest(this.#reveals.map((effect) => revealOf(effect)!));
  }

  changesNothing(frame: Frame): boolean {
    const isWhole = (reveal?: Reveal): boolean => reveal?.presence(frame) === 1 && !reveal.changes?.(frame);
    const idle = (effect: Effect): boolean => !strengthOf(effect) || isWhole(revealOf(effect));
    return this.#effects.every(idle) && !RESHAPES.some((this.root.holder ?? this.root).isSet);
  }

  rests(frame: Frame): boolean {
    if (this.animated && frame.age < this.until) return false;
    const moves = (name: string): boolean => this.#effects.some(({ node }) => node.moves(name));
    // What a motion is about to bring in, or to lay an effect on, needs its picture ready.
    if (this.changesNothing(frame)) return !moves('strength');
    return this.presence(frame) === 0 && !moves('progress');
  }

  presence(frame: Frame, waits?: (reveal: Reveal, hasMotion: boolean) => boolean): number {
    let presence = 1;
    for (const effect of this.#reveals) {
      const reveal = revealOf(effect)!;
      if (!waits?.(reveal, effect.node.moves('progress')))
        presence *= 1 - strengthOf(effect) * (1 - reveal.presence(frame));
    }
    return presence;
  }
}

export const outcomeOf = (root: EffectNode): StackOutcome => new OutcomeOfLayers(root);
