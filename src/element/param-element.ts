import { ReactiveElement } from '@lit/reactive-element';
import { renewIdentity } from '../core/identity.js';
import { once } from '../core/once.js';
import { signals, type Signal } from '../core/signals.js';
import { isMotion } from '../input/motions/grammar.js';
import { asMoving, resolvers } from '../params/moving.js';
import { attributeName, type Param, type Params, type Preset, type Values } from '../params/param.js';
import { CssProbes } from './css-probes.js';
import type { MotionSet } from './motions/motion-set.js';

const hasVar = (input: unknown, param: Param): input is string =>
  typeof input === 'string' && param.kind !== 'text' && /var\(/i.test(input);

const unwrap = (resolved: unknown): unknown => asMoving(resolved)?.tracked ?? resolved;

/** Gives an element an attribute and a typed property for each row of a parameter table. */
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

  /** What has been set, parsed. A row that is overridable keeps it as it came, since its name may turn out to be the tag's own. */
  readonly #given = once<string, Signal<unknown>>(() => signals.signal<unknown>(undefined));
  readonly #warned = new Map<string, string>();
  readonly #params = (this.constructor as typeof ParamElement).params;
  #css?: CssProbes;
  /** A tag without one takes no motions. */
  declare readonly motionSet?: MotionSet;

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
    const [name] =
      Object.entries(this.#params).find((row) => [row[0], attributeName(...row)].includes(attribute)) ?? [];
    if (name && !present && this.givenValue(name) !== undefined) (this as Record<string, unknown>)[name] = null;
  }

  /** Some value may have changed, in its attribute, its property or its CSS. */
  protected valuesChanged(): void {}

  /** What the user has set, or `undefined`. */
  givenValue(name: string): unknown {
    return this.#given(name).value;
  }

  /** A `var()` stays as written in a colour, a map or a list. A number, flag or keyword gives what it stands for, as a motion does. */
  protected getParam(name: string): unknown {
    const param = this.#params[name];
    const value =
      this.#parsed(name, false) ??
      (name === 'preset' ? null : this.#parse(name, param, this.#preset?.[name])) ??
      param.default;
    return this.#present(name, param, value);
  }

  /** What a property for a value that is in no table reads as. */
  present<T>(name: string, param: Param<T>, input: unknown): T {
    return this.#present(name, param, this.#parse(name, param, input, false) ?? param.default) as T;
  }

  #present(name: string, param: Param, value: unknown): unknown {
    const moves = isMotion(value, param);
    if (!moves && (param.resolve || !hasVar(value, param))) return value;
    if (!this.shadowRoot || !this.isConnected) return param.default;
    return moves ? (this.motionSet!.forProperty(name, param, value) ?? param.default) : this.read(name, param, value);
  }

  /** Returns whether a usable value was given. */
  protected setParam(name: string, input: unknown): boolean {
    const param = this.#params[name];
    const given = this.#given(name);
    const old = given.peek();
    const value = param.overridable ? (input ?? undefined) : this.#parse(name, param, input);
    if (value !== old) {
      given.value = value;
      if (isMotion(old, param)) this.motionSet?.drop(name);
      this.requestUpdate(name, old ?? param.default, undefined, true, value ?? NaN);
      this.valuesChanged();
    } else if (typeof value === 'object') {
      // The same object, given again, may hold other contents.
      if (!(value instanceof Blob) && !('getContext' in value!) && !('nodeType' in value!)) renewIdentity(value!);
      this.requestUpdate();
    }
    return value !== undefined;
  }

  /**
   * The rows of a table as live values, with CSS resolved. What is set wins over the preset, and that over `defaults`.
   * A row of which `applies` does not hold has only its default.
   */
  liveValues(table: Params, defaults: (Preset | undefined)[], applies?: (name: string) => boolean): Values {
    const value = once((name: string) =>
      signals.computed(() => {
        const param = table[name];
        if (applies?.(name) === false) return this.#resolve(name, param, undefined);
        const inherited = (): unknown =>
          defaults.reduce<unknown>((found, each) => found ?? each?.[name], this.#preset?.[name]);
        return this.#resolve(name, param, this.#parsed(name, true) ?? this.#parse(name, param, inherited()));
      }),
    );
    const resolve = (name: string): unknown => (name in table ? value(name).value : undefined);
    const values = new Proxy(table, { get: (_, name: string) => unwrap(resolve(name)) });
    resolvers.set(values, resolve);
    return values;
  }

  read<T, R>(name: string, param: Param<T, R>, input: unknown): R {
    if (!isMotion(input, param) && !hasVar(input, param)) this.motionSet?.drop(name);
    return unwrap(this.#resolve(name, param, this.#parse(name, param, input))) as R;
  }

  #parsed(name: string, warns: boolean): unknown {
    const param = this.#params[name];
    const given = this.givenValue(name);
    return param.overridable ? this.#parse(name, param, given, warns) : given;
  }

  #resolve(name: string, param: Param, parsed: unknown): unknown {
    if (isMotion(parsed, param)) {
      const moved = this.motionSet!.forDrawing(name, param, parsed);
      if (moved) return moved;
      parsed = this.#warn(name, param, parsed, ', or a motion of such values like hover(a, b / 0.3s ease)');
    } else if (hasVar(parsed, param))
      parsed = param.parse(this.css.substitute(parsed) || NaN) ?? this.#warn(name, param, parsed);
    const value = parsed ?? param.default;
    return value !== null && param.resolve ? param.resolve(value!, this.css) : value;
  }

  /** Gives `undefined` for "not set", which an empty string is too except on a flag. */
  #parse(name: string, param: Param, input: unknown, warns = true): unknown {
    if (typeof input === 'string' && param.kind !== 'text') input = input.trim();
    if (input === '' || input === true) input = param.bare ?? input;
    if (input === null || input === undefined || (input === '' && param.kind !== 'flag')) return;
    // Flags are written as `paused="paused"` in XHTML and by some template engines.
    if (param.kind === 'flag' && input === attributeName(name, param)) return true;
    if (isMotion(input, param)) return this.motionSet ? input : warns ? this.#warn(name, param, input) : undefined;
    return hasVar(input, param) ? input : (param.parse(input) ?? (warns ? this.#warn(name, param, input) : undefined));
  }

  #warn(name: string, param: Param, input: unknown, more = ''): undefined {
    const message = `<${this.localName}>: cannot read ${attributeName(name, param)}="${String(input).slice(0, 200)}": expected ${param.expects}${more}. Using the default.`;
    if (this.#warned.get(name) !== message) console.warn(message);
    this.#warned.set(name, message);
  }
}
