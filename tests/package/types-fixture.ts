// Compiled by types.node.js against the built declarations. Each `@ts-expect-error` fails if its line is accepted.
import {
  choice,
  color,
  defineClock,
  defineEffect,
  effect,
  exportClip,
  flag,
  layer,
  map,
  number,
  standalone,
  text,
  vector,
  type ImageSource,
  type Rgba,
} from 'shader-elements';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** Compiles only if the value's type is exactly `Expected`, which `any` is not. */
declare const is: <Expected>() => <Actual>(
  value: Actual,
  ...same: Same<Actual, Expected> extends true ? [] : [never]
) => void;

const params = {
  amount: number(1),
  limit: number(null),
  tint: color('red'),
  side: choice('left', ['left', 'right']),
  lit: flag(),
  way: vector([0, 1]),
  mask: map(),
  note: text(),
};

const Layer = defineEffect(
  'a-layer',
  layer({
    params,
    glsl: '',
    presets: { soft: { amount: '50%', shape: 'knot' } },
    setup(values) {
      is<number>()(values.amount);
      is<number | null>()(values.limit);
      is<Rgba>()(values.tint);
      is<'left' | 'right'>()(values.side);
      // @ts-expect-error: not in the table
      void values.missing;
      return { uniforms: { twice: values.amount * 2 } };
    },
  }),
);

const tag = new Layer();
is<number>()(tag.amount);
is<number | null>()(tag.limit);
is<string>()(tag.tint);
is<'left' | 'right'>()(tag.side);
is<boolean>()(tag.lit);
is<readonly number[]>()(tag.way);
is<ImageSource | null>()(tag.mask);
is<string>()(tag.note);
is<'soft' | null>()(tag.preset);
is<'contain' | 'cover' | 'fill'>()(tag.fit);
is<number>()(tag.currentTime);
is<Promise<Blob>>()(exportClip(tag));
// @ts-expect-error: the check itself can fail
is<string>()(tag.amount);
// @ts-expect-error: not a keyword
tag.side = 'up';
// @ts-expect-error: lit's members are not public
void tag.updateComplete;
// @ts-expect-error: not a format
void exportClip(tag, { format: 'avi' });
// @ts-expect-error: not an element
void exportClip('#tag');

const plain = new (defineEffect('a-picture', standalone({ params, glsl: '' })))();
is<null>()(plain.preset);
// @ts-expect-error: only a layer has a subject
void plain.src;

// @ts-expect-error: a preset names a parameter that does not exist
standalone({ params, glsl: '', presets: { bad: { missing: 1 } } });
// @ts-expect-error: a preset's value has the wrong type
layer({ params, glsl: '', presets: { bad: { amount: true } } });
// @ts-expect-error: the default is not a keyword
choice('up', ['left', 'right']);

class WithMethod extends effect({ params, plan: ({ values }) => void is<Rgba>()(values.tint) }) {
  double() {
    return this.amount * 2;
  }
}
is<number>()(new WithMethod().double());

const clock = new (defineClock('a-clock', {
  params: { gain: number(1) },
  attach: ({ gain }) => void is<number>()(gain),
}))();
is<number>()(clock.duration);
is<'time' | 'scroll' | 'view'>()(document.createElement('effect-clock').timeline);
is<'opaque' | 'straight' | 'premultiplied'>()(document.createElement('shader-effect').alpha);
// @ts-expect-error: it can only be read
clock.ended = true;
