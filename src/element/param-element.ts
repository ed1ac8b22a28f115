import { ReactiveElement } from '@lit/reactive-element';
import type { Chunk } from '../core/chunk.js';
import { renewIdentity } from '../core/identity.js';
import { once } from '../core/once.js';
import { signals, type Signal } from '../core/signals.js';
import { isMotion } from '../input/motions/grammar.js';
import { asMoving, resolvers, type Moving } from '../params/moving.js';
import { attributeName, type Param, type Params, type Preset, type Values } from '../params/param.js';
import { CssProbes } from '../dom/css-probes.js';
import { HAS_STYLES, MOTIONS } from './internals.js';
import { hasVar, parseInput, tidyInput, warnUnreadable } from './read-input.js';

/** What makes a tag's values move. */
export interface ValueMotions {
  /** The code that must be there before the tag is planned, if any. */
  readonly chunk?: Chunk;
  /** Asks for that code, and says whether it is there. Only then can a motion be read. */
  prepare(): boolean;
  /** A motion's present value as a property gives it, or `undefined` if it cannot be read. */
  forProperty(name: string, param: Param, text: string): unknown;
  /** A motion as drawing code reads it, or `undefined` if it cannot be read. */
  forDrawing(name: string, param: Param, text: string): Moving | undefined;
  /** What moves a value that has no motion of its own, if anything does: `pointer-tilt` or `glide`. */
  forPlainValue(name: string, param: Param, parsed: unknown, fallback?: unknown): Moving | undefined;
  /** The value of that name has no motion, or no longer. */
  drop(name: string): void;
}

/** Reading a moving value this way makes the reader depend on each of its steps. */
const unwrap = (resolved: unknown): unknown => asMoving(resolved)?.tracked ?? resolved;

/** An object whose contents a script can change without telling anyone, such as the pixels of a raw image. */
const isPlainData = (value: unknown): value is object =>
  typeof value === 'object' && !(value instanceof Blob) && !(value instanceof EventTarget) && !('nodeType' in value!);

/**
 * Gives an element an attribute and a typed property for each row of a parameter table. What is set is parsed and kept
 * as a signal. `liveValues()` gives it to a plan, with its CSS resolved.
 */
export class ParamElement extends ReactiveElement {
  static params: Params = {};
  static presets?: Record<string, Preset>;
  /** A server that renders a property writes its name as an attribute, which HTML puts in lower case. */
  static aliases = new Map<string, string>();

  static declare(params: Params): void {
    this.params = params;
    this.aliases = new Map();
    for (const [name, param] of Object.entries(params)) {
      const attribute = attributeName(name, param);
      this.createProperty(name, { attribute, noAccessor: true, converter: (text) => text });
      if (attribute !== name.toLowerCase()) this.aliases.set(name.toLowerCase(), attribute);
      if (name in this.prototype) continue;
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ParamElement) {
          return this.getParam(name);
        },
        set(this: ParamElement, input: unknown) {
          this.setParam(name, input);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.aliases.keys()];
  }

  /** What has been set, parsed. An overridable row keeps it unparsed, as a shader's uniform may yet take its name. */
  readonly #given = once<string, Signal<unknown>>(() => signals.signal<unknown>(undefined));
  readonly #params = (this.constructor as typeof ParamElement).params;
  #css?: CssProbes;
  /** A tag without one takes no motions. */
  declare readonly [MOTIONS]?: ValueMotions;

  get css(): CssProbes {
    this.#css ??= new CssProbes(this.shadowRoot!, () => this.valuesChanged());
    return this.#css;
  }

  /** The values of the preset in force. */
  get #preset(): Preset | undefined {
    return (this.constructor as typeof ParamElement).presets?.[this.getParam('preset') as string];
  }

  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const { aliases } = this.constructor as typeof ParamElement;
    super.attributeChangedCallback(aliases.get(attribute) ?? attribute, old, value);
  }

  /** Vue clears a number by setting it to 0 and removing an attribute that was never there. */
  override removeAttribute(attribute: string): void {
    const present = this.hasAttribute(attribute);
    super.removeAttribute(attribute);
    const params = this.#params;
    const name = Object.keys(params).find((key) => key === attribute || attributeName(key, params[key]) === attribute);
    if (name && !present && this.givenValue(name) !== undefined) Object.assign(this, { [name]: null });
  }

  /** Whether there is a place on the page at which to read its `var()` values. */
  protected get [HAS_STYLES](): boolean {
    return !!this.shadowRoot && this.isConnected;
  }

  /** Some value may have changed, in its attribute, its property or its CSS. */
  protected valuesChanged(): void {}

  /** What the user has set, or `undefined`. */
  givenValue(name: string): unknown {
    return this.#given(name).value;
  }

  /** What the property reads as: what has been set, or else the preset's value, or else the default. */
  protected getParam(name: string): unknown {
    const param = this.#params[name];
    const given = this.#parsedGiven(name, false);
    if (name === 'preset') return this.#forProperty(name, param, given);
    return this.#forProperty(name, param, given ?? this.#parse(name, param, this.#preset?.[name]));
  }

  /** Returns whether a usable value was given. */
  protected setParam(name: string, input: unknown): boolean {
    const param = this.#params[name];
    const given = this.#given(name);
    const old = given.peek();
    const value = param.overridable ? (input ?? undefined) : this.#parse(name, param, input);
    if (value !== old) {
      if (name === 'preset') this.#dropPresetMotions();
      if (isMotion(old, param)) this[MOTIONS]?.drop(name);
      given.value = value;
      this.requestUpdate(name, old ?? param.default, undefined, true, value ?? NaN);
      this.valuesChanged();
    } else if (typeof value === 'object') {
      // The same object, given again, may hold other contents.
      if (isPlainData(value)) renewIdentity(value);
      this.requestUpdate();
    }
    return value !== undefined;
  }

  /**
   * The rows of a table as live values, with CSS resolved. What is set wins over the preset, and that over `defaults`,
   * of which the first counts most. A row for which `applies` gives false has only the table's default.
   */
  liveValues(table: Params, defaults: (Preset | undefined)[], applies?: (name: string) => boolean): Values {
    const compute = (name: string): unknown => {
      const param = table[name];
      if (applies?.(name) === false) return this.#resolveCss(param, param.default);
      const fallback = defaults.reduce<unknown>((found, each) => found ?? each?.[name], undefined);
      const parsed = this.#parsedGiven(name, true) ?? this.#parse(name, param, this.#preset?.[name] ?? fallback);
      return this.#forDrawing(name, param, parsed, fallback);
    };
    const signalOf = once((name: string) => signals.computed(() => compute(name)));
    const resolve = (name: string): unknown => (name in table ? signalOf(name).value : undefined);
    const values = new Proxy(table, { get: (_, name: string) => unwrap(resolve(name)) });
    resolvers.set(values, resolve);
    return values;
  }

  /** As a row of `liveValues()`, for a value that is in no table, such as a shader's uniform. */
  read<T, R>(name: string, param: Param<T, R>, input: unknown): R {
    if (!isMotion(input, param)) this[MOTIONS]?.drop(name);
    return unwrap(this.#forDrawing(name, param, this.#parse(name, param, input))) as R;
  }

  /** What a property for such a value reads as. */
  present<T>(name: string, param: Param<T>, input: unknown): T {
    return this.#forProperty(name, param, this.#parse(name, param, input, false)) as T;
  }

  /** Gives `undefined` for "not set", and for input that cannot be read. */
  #parse(name: string, param: Param, given: unknown, warns = true): unknown {
    const input = tidyInput(name, param, given);
    if (input === undefined) return;
    const parsed = parseInput(param, input, !!this[MOTIONS]);
    if (parsed === undefined && warns) warnUnreadable(this, name, param, input);
    return parsed;
  }

  #parsedGiven(name: string, warns: boolean): unknown {
    const param = this.#params[name];
    const given = this.givenValue(name);
    return param.overridable ? this.#parse(name, param, given, warns) : given;
  }

  /** A motion gives its present value. A `var()` stays as written in a colour or a list, and is otherwise replaced. */
  #forProperty(name: string, param: Param, parsed: unknown): unknown {
    const moves = isMotion(parsed, param);
    if (!moves && (param.resolve || !hasVar(parsed, param))) return parsed ?? param.default;
    if (!this[HAS_STYLES] || (moves && !this[MOTIONS]!.prepare())) return param.default;
    const value = moves ? this[MOTIONS]!.forProperty(name, param, parsed) : this.#withoutVar(name, param, parsed);
    return value ?? param.default;
  }

  /** The value that drawing code gets, or a `Moving` that holds it. */
  #forDrawing(name: string, param: Param, parsed: unknown, fallback?: unknown): unknown {
    if (isMotion(parsed, param)) {
      if (!this[MOTIONS]!.prepare()) return this.#resolveCss(param, param.default);
      const moving = this[MOTIONS]!.forDrawing(name, param, parsed);
      if (!moving)
        warnUnreadable(this, name, param, parsed, ', or a motion of such values like hover(a, b / 0.3s ease)');
      return moving ?? this.#resolveCss(param, param.default);
    }
    const plain = this.#withoutVar(name, param, parsed) ?? param.default;
    return this[MOTIONS]?.forPlainValue(name, param, plain, fallback) ?? this.#resolveCss(param, plain);
  }

  #withoutVar(name: string, param: Param, parsed: unknown): unknown {
    if (!hasVar(parsed, param)) return parsed;
    const substituted = this.css.substitute(parsed);
    const value = substituted ? param.parse(substituted) : undefined;
    if (value === undefined) warnUnreadable(this, name, param, parsed);
    return value;
  }

  /** Turns a colour's text into numbers, say. */
  #resolveCss(param: Param, value: unknown): unknown {
    return value !== null && param.resolve ? param.resolve(value!, this.css) : value;
  }

  /** The preset in force is about to be replaced. */
  #dropPresetMotions(): void {
    const presets = (this.constructor as typeof ParamElement).presets;
    for (const name in presets?.[this.#given('preset').peek() as string])
      if (this.#given(name).peek() === undefined) this[MOTIONS]?.drop(name);
  }
}
