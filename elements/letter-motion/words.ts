// Words that take turns in the place of a tag's content.
import { cyclesAt, type Frame, type Scope } from '../../src/index.js';
import { retype, warnOnce, type MovingText } from '../../src/kit.js';
import { caretOf } from './caret.js';
import { useCast } from './cast.js';
import { smoothstep } from './patterns.js';
import { shifted, waveAt, type Play } from './play.js';
import { useSheet, type Staging } from './sheet.js';
import { drivenProgress, isFinished, LEAVING_SPEED, timingOf } from './timing.js';

const MOST_WORDS = 32;

/** The words that can take turns: none unless the content is one line across the page. */
export function wordsOf(element: Element, { lettering, setting }: MovingText, written: string): string[] {
  const words = written.split('|').flatMap((word) => word.trim().replace(/\s+/g, ' ') || []);
  if (words.length > MOST_WORDS) throw new Error(`it has ${words.length} words, past the limit of ${MOST_WORDS}`);
  if (!words.length) return words;
  if (!lettering.runs.length)
    warnOnce(element, 'words takes the place of its content, so put the first word inside it too.');
  else if (lettering.vertical) warnOnce(element, 'words needs horizontal text, so its content shows instead.');
  return lettering.lines.length === 1 && !lettering.vertical ? words.map((word) => setting?.recase(word) ?? word) : [];
}

function useWord(scope: Scope, text: MovingText, word: string, n: number, staging: Staging) {
  const { settings } = staging;
  const { lettering, offset, extra } = retype(text.lettering, word, text.document);
  const cast = useCast(scope, text, lettering, `word ${n}`, settings);
  const { turns, total } = timingOf(cast.units.length, settings, settings.interval / 4);
  const sheet = useSheet(scope, cast, staging, () => ({ turns, starts: turns }));
  const caret = settings.pattern === 'type' ? caretOf(cast, turns) : undefined;
  return { cast, sheet, offset, extra, total, caret };
}

export function useWords(scope: Scope, element: Element, text: MovingText, written: string[], staging: Staging): Play {
  const { settings, look } = staging;
  const { interval } = settings;
  const words = written.map((word, n) => useWord(scope, text, word, n, staging));
  const { total } = words[0];
  const isDriven = scope.derive(() => settings.progress !== null || settings.loop);

  /** Which word has its turn, the one before it, and the seconds since that began to leave. */
  function turnAt(frame: Frame) {
    const rounds = cyclesAt({ time: Math.max(0, frame.age), period: frame.period }, 1 / (interval * words.length));
    const turns = isFinished(frame) ? 0.999 : Math.max(0, rounds * words.length);
    const count = words.length > 1 ? Math.floor(turns) : 0;
    const follows = count > 0 || (!!frame.period && words.length > 1);
    const word = words[count % words.length];
    return {
      word,
      before: follows ? words.at((count - 1) % words.length) : undefined,
      seconds: (turns - count) * interval,
    };
  }

  function draw(frame: Frame): void {
    const { word, before, seconds } = turnAt(frame);
    const wave = waveAt(frame, staging);
    const progress = drivenProgress(frame, settings, element, total) ?? 1;
    // However slow the pattern, a word is whole for a part of its turn.
    const pace = Math.max(
      1,
      (((before?.total ?? 0) * look.pattern.handover) / LEAVING_SPEED + word.total) / (0.8 * interval),
    );
    const leavingClock = seconds * pace * LEAVING_SPEED;
    const wait = ((before?.total ?? 0) * look.pattern.handover) / LEAVING_SPEED;
    const ownClock = isDriven && !before ? word.total : seconds * pace - wait;
    const clock = progress < 1 ? Math.min(ownClock, progress * word.total) : ownClock;
    const common = { byTurn: true, wave };

    if (before && leavingClock < before.total && progress === 1) {
      const { sheet, offset, caret } = before;
      const left = before.total - leavingClock;
      // Typing is undone from its end.
      if (caret) sheet.draw(frame, { ...common, offset, clock: left, caret: caret(left, 0) });
      else sheet.draw(frame, { ...common, offset, clock: leavingClock, leaving: true });
    }
    const caret = clock > 0 && progress > 0 ? word.caret?.(clock) : undefined;
    if (clock >= 0) word.sheet.draw(frame, { ...common, offset: word.offset, clock, caret });
    if (frame.exported) return;
    // The room is there before a longer word needs it, and stays until a longer one has left it.
    const grows = word.extra > (before ?? word).extra;
    const share = smoothstep((seconds * pace - (grows ? 0 : 0.9 * wait)) / (0.6 * wait + 0.35 * word.total));
    text.setting?.makeRoom(word.extra + ((before ?? word).extra - word.extra) * (1 - share));
  }

  return {
    total,
    end: () => Infinity,
    pending: () => false,
    reach: words.map(({ sheet, offset }) => shifted(sheet.reach, offset)),
    casts: words.map(({ cast }) => cast),
    changes: (frame) => !isFinished(frame),
    step() {},
    draw,
  };
}
