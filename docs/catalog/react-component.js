// React hydrates a custom element from its HTML alone, so a component writes every value that it can as an attribute,
// and gives the element its objects and listeners itself.
import { createElement, useImperativeHandle, useLayoutEffect, useRef } from 'react';

/** React's and HTML's own props, on a tag that takes any other name for a uniform. */
const NOT_UNIFORM =
  /^(children|style|dangerouslySetInnerHTML|suppress\w+|hidden|inert|draggable|spellCheck|contentEditable|autoFocus|on[A-Z]\w*)$/;

/** A tag that the server wrote can load, or fail, before React reaches it. */
const outcomes = new WeakMap();
for (const type of ['load', 'error'])
  globalThis.document?.addEventListener(
    type,
    (event) => event.target.whenRendered && outcomes.set(event.target, event),
    true,
  );

/** What an attribute can say, and otherwise `undefined`. */
function asAttribute(value, omitsFalse) {
  if (value === false) return omitsFalse ? null : 'false';
  if (Array.isArray(value)) return value.join(', ');
  return Object(value) === value ? undefined : (value ?? null);
}

/** The style with a background's colours as a custom property, which style.css shows until the script has run. */
function withStill(style, definition, props) {
  const still = definition?.still?.((name) => props[name]);
  return still ? { '--shader-elements-still': still, ...style } : style;
}

/**
 * `attributes` has the attribute for each prop's name. `offByDefault` lists those for which `false` need not be
 * written, and `open` says that other props are uniforms. `definition` is that of the tag's class.
 */
export function component(tag, { name, attributes, offByDefault, events, open }, definition) {
  function Component({ ref, ...props }) {
    const written = {};
    const objects = {};
    const listeners = {};
    for (const [key, value] of Object.entries(props)) {
      const type = key.startsWith('on') && key.slice(2).toLowerCase();
      if (events.includes(type)) listeners[type] = value;
      else if (Object.hasOwn(attributes, key) || (open && !NOT_UNIFORM.test(key))) {
        const text = asAttribute(value, offByDefault.includes(key));
        if (text === undefined) objects[key] = value;
        else if (text !== null) written[attributes[key] ?? key] = text;
      } else written[key] = value;
    }

    const element = useRef(null);
    const last = useRef({ objects: {}, listeners: {} });
    useImperativeHandle(ref, () => element.current, []);

    useLayoutEffect(() => {
      const before = last.current.objects;
      last.current = { objects, listeners };
      for (const key of Object.keys({ ...before, ...objects }))
        if (objects[key] !== before[key]) element.current[key] = objects[key] ?? written[attributes[key] ?? key];
    });

    useLayoutEffect(() => {
      const target = element.current;
      const hear = (event) => {
        outcomes.delete(target);
        last.current.listeners[event.type]?.(event);
      };
      const listening = new AbortController();
      for (const type of events) target.addEventListener(type, hear, { signal: listening.signal });
      if (outcomes.has(target)) hear(outcomes.get(target));
      return () => listening.abort();
    }, []);

    return createElement(tag, { ...written, style: withStill(props.style, definition, props), ref: element });
  }
  return Object.assign(Component, { displayName: name });
}
