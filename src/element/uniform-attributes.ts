import { signals } from '../core/signals.js';
import { attributeName } from '../params/param.js';
import { hyphenate } from '../stack/user-glsl/hyphenate.js';
import type { DeclaredUniform } from '../stack/user-glsl/read-glsl.js';
import type { ParamElement } from './param-element.js';
import { HTML_ATTRIBUTE } from './stray-attributes.js';

/** The ways to set one uniform on one tag. */
export interface Binding extends DeclaredUniform {
  /** The first has a prefix, and so works even where the plain name is taken. */
  readonly attributes: string[];
  /** The shared row that gives up its name to the uniform. */
  readonly row?: string;
}

const known = new WeakMap<Node, UniformAttributes>();
/** For each class, a tag that nobody has touched, which has exactly the properties whose names are taken. */
const blanks = new WeakMap<object, HTMLElement>();
let observer: MutationObserver | undefined;

function deliver(records: MutationRecord[]): void {
  for (const { target, attributeName } of records) known.get(target)!.attributeChanged(attributeName!);
}

function bind(uniform: DeclaredUniform, element: ParamElement): Binding {
  const plain = hyphenate(uniform.name);
  const { observedAttributes, params } = element.constructor as typeof ParamElement;
  const row = Object.keys(params).find(
    (name) => params[name].overridable && attributeName(name, params[name]) === plain,
  );
  const free = (name: string): boolean =>
    !HTML_ATTRIBUTE.test(name) && !observedAttributes.includes(name) && !(name.startsWith('on') && name in element);
  return { ...uniform, row, attributes: [`uniform-${plain}`, ...[plain, uniform.name.toLowerCase()].filter(free)] };
}

/** V8 keeps the first tag's accessors for as long as its class, so they must not close over that tag. */
const accessorsOf = (binding: Binding): PropertyDescriptor => ({
  configurable: true,
  enumerable: false,
  get(this: HTMLElement) {
    return known.get(this)!.getProperty(binding);
  },
  set(this: HTMLElement, input: unknown) {
    known.get(this)!.setProperty(binding, input);
  },
});

/** Gives one tag an attribute and a property for each uniform of its source. It fires `change` when one is set. */
export class UniformAttributes extends EventTarget {
  bindings: Binding[] = [];
  /** Values given to properties. Each holds until its attribute changes. */
  readonly #given = new Map<string, unknown>();
  /** Every input depends on this, which is how a plan sees one change. */
  readonly #revision = signals.signal({});
  #declared: readonly DeclaredUniform[] = [];
  #properties: string[] = [];

  static of(element: HTMLElement): UniformAttributes {
    return known.get(element) ?? new UniformAttributes(element as ParamElement);
  }

  private constructor(private readonly element: ParamElement) {
    super();
    known.set(element, this);
    observer ??= new MutationObserver(deliver);
    observer.observe(element, { attributes: true });
  }

  declare(declared: readonly DeclaredUniform[]): void {
    if (declared.length === this.#declared.length && declared.every((each, i) => each === this.#declared[i])) return;
    const { element } = this;
    const constructor = element.constructor as typeof ParamElement;
    if (!blanks.has(constructor)) blanks.set(constructor, new constructor());
    for (const name of this.#properties) Reflect.deleteProperty(element, name);
    this.#declared = declared;
    this.bindings = declared.map((uniform) => bind(uniform, element));
    const named = this.bindings.filter(({ name, row }) => name === row || !(name in blanks.get(constructor)!));
    this.#properties = named.map(({ name }) => name);
    for (const binding of named) this.#defineProperty(binding);
  }

  /** Whether the uniform has the shared row's name. With the prefixed attribute there, the row keeps it. */
  claimsRow({ row, attributes }: Binding): boolean {
    void this.#revision.value;
    return !!row && !this.element.hasAttribute(attributes[0]);
  }

  /** What the uniform has been set to, not yet parsed. */
  input(binding: Binding): unknown {
    let input = this.#given.get(binding.name);
    if (this.claimsRow(binding)) input ??= this.element.givenValue(binding.row!);
    for (const name of binding.attributes) input ??= this.element.getAttribute(name);
    return input ?? binding.initial;
  }

  attributeChanged(attribute: string): void {
    for (const { name, attributes } of this.bindings) if (attributes.includes(attribute)) this.#give(name);
  }

  #give(name: string, input?: unknown): void {
    this.#given.set(name, input);
    this.#revision.value = {};
    this.dispatchEvent(new Event('change'));
  }

  getProperty(binding: Binding): unknown {
    const { element } = this;
    const { name, param, row } = binding;
    deliver(observer!.takeRecords());
    if (name === row && !this.claimsRow(binding)) return Reflect.get(Object.getPrototypeOf(element), name, element);
    return element.present(name, param, this.input(binding));
  }

  setProperty({ name, row, attributes }: Binding, input: unknown): void {
    const { element } = this;
    if (name === row) {
      Reflect.set(Object.getPrototypeOf(element), name, input, element);
      return;
    }
    // React writes an attribute while there is no property yet, and later clears the property alone.
    if (input === undefined || input === null) for (const each of attributes) element.removeAttribute(each);
    deliver(observer!.takeRecords());
    this.#give(name, input);
  }

  #defineProperty(binding: Binding): void {
    const { element } = this;
    const { name } = binding;
    // A value set before the source was known is an ordinary property so far.
    if (Object.hasOwn(element, name)) this.#given.set(name, Reflect.get(element, name));
    Object.defineProperty(element, name, accessorsOf(binding));
  }
}
