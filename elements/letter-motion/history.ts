// What a tag has shown so far, so that of a changed text only the difference plays.
import type { Frame, Scope } from '../../src/index.js';
import type { Lettering, Unit } from '../../src/kit.js';
import type { Cast } from './cast.js';
import { matchUnits } from './match.js';
import { PATTERNS } from './patterns.js';
import { LEAVING_SPEED, timingOf, type Settings, type Timing } from './timing.js';

type Point = readonly [number, number];

/** A text whose units that differ from the next one's are playing out. */
export interface Leaving {
  readonly lettering: Lettering;
  readonly origin: Point;
  /** When each unit starts to leave, counted from `at`. The others have left long ago. */
  readonly starts: number[];
  readonly seconds: number;
  at?: number;
}

/** A text as it was first drawn. Times are ages. */
export interface Shown {
  readonly lettering: Lettering;
  readonly origin: Point;
  readonly units: Unit[];
  readonly starts: number[];
  /** It has not changed since it was first seen. */
  readonly isFirst: boolean;
  readonly glides: number[];
  /** When the units start to glide. */
  readonly glidesAt: number;
  /** When all of it has come to rest. */
  readonly end: number;
  readonly leaving?: Leaving;
}

/** A start that has always passed. */
export const LONG_AGO = -1e7;
/** The seconds in which units that stay glide to their new place. */
const GLIDE = 0.45;

/** The share of a glide that is left. */
export const glideLeft = ({ glidesAt }: Shown, age: number): number =>
  (1 - Math.min(1, Math.max(0, (age - glidesAt) / GLIDE))) ** 3;

/** It lasts while the tag is empty, as it is before the first words of a stream. */
const histories = new WeakMap<object, { shown?: Shown; age: number }>();

/** The way from the text that a tag has last drawn to the one that it is planned for. */
export class Change {
  /** The text differs, and has not been drawn yet. */
  pending: boolean;
  readonly leaving?: Leaving;
  /** How far along its line each unit lay before. */
  readonly #moves: number[];
  readonly #matches: number[];
  readonly #history: { shown?: Shown; age: number };
  readonly #before?: Shown;
  #shown?: Shown;

  /** Without `remembers`, each text counts as the first. */
  constructor(
    { owner }: Scope,
    private readonly cast: Cast,
    private readonly origin: Point,
    private readonly timing: Timing,
    private readonly settings: Settings,
    remembers: boolean,
  ) {
    this.#history = histories.get(owner) ?? { age: 0 };
    histories.set(owner, this.#history);
    const { shown } = this.#history;
    const isComparable = shown?.lettering.by === cast.lettering.by || !shown?.units.length;
    const before = remembers && isComparable ? shown : undefined;
    const textsOf = (units: Unit[] = []): string[] => units.map(({ text }) => text);
    this.#before = before;
    this.#matches = matchUnits(textsOf(before?.units), textsOf(cast.units));
    this.pending = !!before && (before.units.length !== cast.units.length || this.#matches.includes(-1));
    this.#moves = this.#matches.map((old, n) => (this.pending && old >= 0 ? this.#moveOf(old, n) : 0));
    this.leaving = before && this.#findLeaving(before);
  }

  /** The text has never changed. */
  get isFirst(): boolean {
    return !this.pending && this.#before?.isFirst !== false;
  }

  /** The farthest that a unit starts from its place. */
  get farthestGlide(): number {
    return this.#glidesLeft(this.#history.age).reduce((most, glide) => Math.max(most, Math.abs(glide)), 0);
  }

  /** When the text comes to rest, as far as that is known before it has been drawn. */
  get end(): number {
    const known = this.#shown ?? this.#before;
    return known && !known.isFirst ? known.end : this.timing.total;
  }

  /** The text's times, which its first frame fixes. A change that finds time standing still is made at once. */
  shownAt({ age, rate }: Frame): Shown {
    this.#shown ??= this.#begin(age, rate > 0);
    this.pending = false;
    Object.assign(this.#history, { shown: this.#shown, age });
    return this.#shown;
  }

  /** A unit that has gone to another line is simply there. */
  #moveOf(old: number, n: number): number {
    const { units, origin } = this.#before!;
    const { room, em } = this.cast.units[n];
    const along = +this.cast.vertical;
    const apart = (side: number): number =>
      units[old].room[side] + origin[side % 2] - room[side] - this.origin[side % 2];
    // A word that has grown has kept one of its ends.
    const move = Math.abs(apart(along)) < Math.abs(apart(along + 2)) ? apart(along) : apart(along + 2);
    return Math.abs(apart(1 - along)) < em / 4 && Math.abs(move) > 0.75 ? move : 0;
  }

  #glidesLeft(age: number): number[] {
    const before = this.#before;
    if (!before) return this.#moves;
    const left = this.pending ? glideLeft(before, age) : +(glideLeft(before, age) > 0);
    return this.#matches.map((old, n) => this.#moves[n] + (before.glides[old] ?? 0) * left);
  }

  #findLeaving(before: Shown): Leaving | undefined {
    const { age } = this.#history;
    const kept = new Set(this.#matches);
    const removed = [...before.units.keys()].filter((n) => !kept.has(n) && before.starts[n] < age);
    if (!removed.length)
      return before.leaving && age < before.leaving.at! + before.leaving.seconds ? before.leaving : undefined;
    if (this.settings.pattern === 'type') removed.reverse();
    const { turns, total } = timingOf(removed.length, this.settings, PATTERNS[this.settings.pattern].longestWait / 4);
    const starts = before.units.map(() => LONG_AGO);
    for (const [n, unit] of removed.entries()) starts[unit] = turns[n];
    return { lettering: before.lettering, origin: before.origin, starts, seconds: total / LEAVING_SPEED };
  }

  #begin(age: number, plays: boolean): Shown {
    const { cast, origin, timing, leaving } = this;
    const before = this.#before;
    const text = { lettering: { ...cast.lettering, runs: cast.runs }, origin, units: cast.units };
    const still = { ...text, glides: [], glidesAt: LONG_AGO };
    if (!before || (before.isFirst && !this.pending))
      return { ...still, starts: timing.turns, isFirst: true, end: timing.total };
    if (!this.pending) return { ...before, ...text, leaving };
    const starts = this.#matches.map((old) => before.starts[old] ?? LONG_AGO);
    if (!plays) return { ...still, starts, isFirst: false, end: before.end };

    const pattern = PATTERNS[this.settings.pattern];
    const fresh = [...starts.keys()].filter((n) => this.#matches[n] < 0);
    const replaces = leaving && leaving.at === undefined;
    if (replaces) leaving.at = age;
    // New units queue behind those that still wait, and hurry the longer that queue is.
    const queue = starts.reduce((last, start) => Math.max(last, start), LONG_AGO);
    const first = Math.max(queue, age + (replaces ? leaving.seconds * pattern.handover : 0));
    const batch = timingOf(fresh.length + 1, this.settings, Math.max(0, pattern.longestWait / 2 - (first - age)));
    const { turns } = timingOf(fresh.length, Object.create(this.settings, { stagger: { value: batch.stagger } }));
    const base = Math.max(first, queue + batch.stagger);
    for (const [n, unit] of fresh.entries()) starts[unit] = base + turns[n];
    // What stays waits until what leaves has thinned out, or it would run into that.
    const glidesAt = age + (replaces ? 0.5 * leaving.seconds : 0);
    const last = starts.reduce((latest, start) => Math.max(latest, start), age);
    const end = Math.max(last + timing.duration, glidesAt + GLIDE, leaving ? leaving.at! + leaving.seconds : 0);
    return { ...text, starts, isFirst: false, glides: this.#glidesLeft(age), glidesAt, end, leaving };
  }
}
