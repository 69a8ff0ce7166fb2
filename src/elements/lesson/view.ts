// What a lesson asks each of its games to show.
import { type LessonGame, limitIn, openGameAfter, triesIn } from '../../progress/lesson-work.js';
import { practiceIn } from '../../progress/lesson.js';
import type { Button } from '../game/button.js';
import { ICONS } from '../game/look/icons.js';
import type { Instructions, WrappedGame } from '../game/wrapper.js';
import { wrapperWords } from '../wrapper/messages.js';
import { giveUpButton, refusals, sayTry, sayVerdict, triesInstructions } from '../wrapper/tries.js';
import { lessonWords } from './messages.js';
import type { LessonProps } from './props.js';
import type { LessonSnapshot } from './snapshot.js';
import { hiddenStyles, styles } from './styles.js';
import { summary } from './summary.js';

const LIST = 'M4 6h.1M9 6h11M4 12h.1M9 12h11M4 18h.1M9 18h11';

export const sayPlace = ({ settings: { lesson } }: LessonSnapshot, element: WrappedGame, game: LessonGame): string =>
  lessonWords(element).gameOf({ number: lesson.games.indexOf(game) + 1, count: lesson.games.length });

/** A game that is not on show draws nothing, but a page's script can still read it and play it. */
export function hiddenInstructions({ settings, state }: LessonSnapshot, index: number): Instructions {
  const { lesson } = settings;
  const game = lesson.games[index]!;
  const tries = triesIn(lesson, state.work, game);
  const practice = practiceIn(lesson, state, game);
  return {
    settings: settings.overrides[index],
    round: practice ?? tries.round,
    refuses: refusals(tries, practice),
    ending: tries.done && practice?.status !== 'playing' ? {} : undefined,
    isHidden: true,
    styles: hiddenStyles,
  };
}

export function shownInstructions(props: LessonProps, index: number, isOnSummary: boolean): Instructions {
  const { snapshot, actions } = props;
  const { settings, state } = snapshot;
  const { lesson } = settings;
  const [game, element] = [lesson.games[index]!, settings.elements[index]!];
  const [say, shared] = [lessonWords(element), wrapperWords(element)];
  const tries = triesIn(lesson, state.work, game);
  const practice = practiceIn(lesson, state, game);
  const limit = limitIn(lesson, game);
  const status = practice ? shared.practice() : tries.done ? sayVerdict(shared, tries) : sayTry(shared, tries, limit);

  const step = (name: 'previous' | 'next', icon: string | undefined, by: number): Button => {
    const other = lesson.games[index + by];
    return { name, label: say[name](), icon, disabled: !other, press: () => actions.go(other) };
  };
  const next = openGameAfter(lesson, state.work, game);
  const onward = {
    name: 'onward',
    label: next ? say.next() : say.summary(),
    main: true,
    press: () => actions.go(next),
  };
  // A round that was given up is still in play, so it has no outcome of its own.
  const outcome =
    !practice && tries.round.status === 'playing' ? { won: false, verdict: status, details: '' } : undefined;
  const hidden = hiddenInstructions(snapshot, index);

  return {
    ...hidden,
    ...(!tries.done && triesInstructions(shared, tries, limit)),
    ...(props.ui.step === 'unsaved' && { notice: shared.nothingSaved() }),
    isHidden: false,
    isTall: settings.isTall,
    caption: [sayPlace(snapshot, element, game), settings.name].filter(Boolean).join(' · '),
    attempt: status,
    // The most useful come first, because a narrow bar shows only those.
    buttons: [
      { name: 'summary', label: say.summary(), icon: LIST, press: () => actions.go() },
      step('next', ICONS.forward, 1),
      step('previous', ICONS.back, -1),
      ...(tries.done ? [] : [giveUpButton(shared, actions.giveUp)]),
    ],
    ending: hidden.ending && { outcome, buttons: [onward] },
    panel: isOnSummary ? summary(props, element, game) : undefined,
    styles,
  };
}
