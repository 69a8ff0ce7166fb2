import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Round } from '../../../engine/types.js';
import type { BoardScene } from '../kit.js';
import { type Box, USUAL_EMS } from '../look/fit.js';
import { errorOf, shownBy } from '../round/state.js';
import { isOver, type Scene } from '../scene.js';
import { boardName, sayError } from '../text/narration.js';
import { spaced } from '../text/words.js';
import { stepOf } from '../tutorial/tutorial.js';
import { tutorialFoot, tutorialTitle } from '../tutorial/view.js';
import { controlsView, statusView } from './bar.js';
import { buttonsOf } from './buttons.js';
import { footView } from './foot.js';
import { solutionView } from './solution.js';

/** What the game's own board is told about the round on show. */
function boardSceneOf(scene: Scene, round: Round, box: Box): BoardScene {
  const { say, keys, review, interaction, turn, tutorial } = scene;
  const step = review?.steps[review.index];
  const taught = tutorial && stepOf(tutorial);
  const marked = taught ? { before: round, move: taught.move } : step ? step.turn : (scene.hint ?? undefined);
  return {
    say,
    keys,
    round,
    interaction,
    turn: review ? marked : turn,
    marked,
    isMistake: step?.kind === 'mistake',
    isTutorial: !!tutorial,
    live: scene.mode === 'playing',
    height: box.boardHeight,
  };
}

/** A picture of the board, which takes no input and is not read out. */
const thumb = (scene: Scene, round: Round, box: Box): TemplateResult =>
  html`<div class="thumb" inert><div class="board">${scene.kit.board.draw({ ...boardSceneOf(scene, round, box), live: false })}</div></div>`;

/** In the order of reading and of Tab: the board comes before the buttons, although they are drawn above it. */
function table(scene: Scene, round: Round, box: Box): TemplateResult {
  const { kit, say, tutorial } = scene;
  const onBoard = boardSceneOf(scene, round, box);
  const { bar, ending } = buttonsOf(scene);
  // If the first measurement changes the buttons, a new row takes the old one's place, which is no layout shift.
  const controls = keyed(box.ems === USUAL_EMS, controlsView(scene, bar, box.ems));
  // A named toolbar is the role in which Orca and NVDA switch by themselves to passing keys through.
  return html`${scene.note && !tutorial ? html`<p part="note" class="remark" role="note" aria-label=${say.title()} .textContent=${scene.note}></p>` : nothing}
    ${tutorial ? tutorialTitle(scene, tutorial) : statusView(scene, round)}
    <div class="cell">
      <div part="board" class=${spaced('board', round.status, onBoard.isMistake && 'mistaken')} role="toolbar" aria-label=${boardName(scene, round)}>
        ${kit.board.draw(onBoard)}
      </div>
    </div>
    <div class=${spaced('foot', kit.board.showsCounter && !scene.secret && 'counted')}>
      ${tutorial ? nothing : html`<p class="goal" .textContent=${kit.narration.rules(say, round)[0]}></p>`}
      ${tutorial ? tutorialFoot(scene, tutorial, onBoard) : footView(scene, onBoard, ending)}
    </div>
    ${controls}`;
}

/** All that an element shows. */
export function view(scene: Scene, box: Box, lang: string | undefined): TemplateResult {
  const { say, instructions, solution, review } = scene;
  const shown = shownBy(scene);
  const error = errorOf(scene);
  if (instructions.tile && shown && !error)
    return html`<div class="frame tile wide">
      <div class="cell"><div class="game" lang=${lang ?? nothing}>${instructions.tile(thumb(scene, shown, box))}</div></div>
    </div>`;
  const size = shown ? scene.isTall && 'tall' : 'empty';
  return html`<div class=${spaced('frame', size, box.wide && 'wide', box.darkened && 'darkened', box.outermost && shown && 'outermost')}>
    <div class="cell">
      <div class=${spaced('game', shown?.status, isOver(scene) ? 'over' : shown && !scene.tutorial && 'banded', instructions.ending && !review && 'done', instructions.isNewcomer && 'newcomer')} lang=${lang ?? nothing}>
        <div class="table" ?inert=${!!instructions.panel}>
          ${error ? html`<p part="error" class="error" .textContent=${sayError(say, error)}></p>` : nothing}
          ${shown ? table(scene, shown, box) : nothing}
        </div>
        ${instructions.panel ? html`<div class="panel">${instructions.panel}</div>` : nothing}
        <div class="unseen" aria-live="polite"></div>
      </div>
    </div>
  </div>${solution && review ? solutionView(scene, review, lang) : nothing}`;
}
