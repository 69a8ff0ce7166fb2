// The "Move to another device" panel, which shows this device's backup and takes another's.
import { html, type TemplateResult } from 'lit';
import { copy } from '../../browser/share.js';
import { attempt } from '../../progress/attempt.js';
import { wrapperWords } from '../wrapper/messages.js';
import { panel } from '../wrapper/panel.js';
import { selectAll } from '../wrapper/share.js';
import { dailyWords } from './messages.js';
import type { DailyProps, DailyUi } from './props.js';
import { backupOf } from './snapshot.js';

export function transferPanel(
  { snapshot, actions }: DailyProps,
  { backup, news }: NonNullable<DailyUi['transfer']>,
): TemplateResult {
  const { game } = snapshot.settings;
  const [say, shared] = [dailyWords(game), wrapperWords(game)];
  const tell = (text: string, shown = backup): void => {
    actions.show({ transfer: { backup: shown, news: text } });
    game.announce(text);
  };
  const fieldBefore = ({ currentTarget }: Event): HTMLTextAreaElement =>
    (currentTarget as Element).previousElementSibling as HTMLTextAreaElement;

  const onCopy = async (event: Event): Promise<void> => {
    const field = fieldBefore(event);
    if ((await copy(backup)) === 'copied') return tell(shared.copied());
    field.focus();
    tell(shared.copyByHand());
  };
  const onRestore = (event: Event): void => {
    const { value } = fieldBefore(event);
    const before = backupOf(snapshot);
    const { value: merged, error } = attempt(() => actions.restore(value));
    const news = merged?.backup === before ? say.nothingNew() : say.restored();
    if (merged) return tell(merged.isSaved ? news : shared.nothingSaved(), merged.backup);
    const cause = error!.params.field;
    tell(cause === 'puzzle' ? say.otherBackup() : cause === 'version' ? say.newerBackup() : say.badBackup());
  };

  return panel(
    shared,
    say.moveDevice(),
    () => actions.show({}),
    html`<div class="d-transfer">
      <label for="d-backup" .textContent=${say.backupFrom()}></label>
      <textarea id="d-backup" readonly rows="2" dir="ltr" data-autofocus .value=${backup} @focus=${selectAll}></textarea>
      <button part="button" class="main" .textContent=${say.copyBackup()} @click=${onCopy}></button>
      <label for="d-restore" .textContent=${say.backupTo()}></label>
      <textarea id="d-restore" rows="2" dir="ltr" autocapitalize="off" spellcheck="false"></textarea>
      <button part="button" .textContent=${say.restoreBackup()} @click=${onRestore}></button>
      <p .textContent=${news ?? ''}></p>
    </div>`,
  );
}
