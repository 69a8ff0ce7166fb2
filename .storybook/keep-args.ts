// Storybook keeps the controls' values in the address, but only those of letters, digits and spaces. The others, such
// as `par+2` and `Q 8 7 | 9`, are kept here for as long as the tab is open.
import { STORY_ARGS_UPDATED, STORY_PREPARED, UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

type Args = Record<string, unknown>;

const FITS_ADDRESS = /^[\w -]*$/;
const keyOf = (story: string) => `topcard-args:${story}`;
const channel = addons.getChannel();

channel.on(STORY_ARGS_UPDATED, ({ storyId, args }: { storyId: string; args: Args }) => {
  const lost = Object.entries(args).filter(([, value]) => typeof value === 'string' && !FITS_ADDRESS.test(value));
  sessionStorage.setItem(keyOf(storyId), JSON.stringify(lost));
});

channel.on(STORY_PREPARED, ({ id, args, initialArgs }: { id: string; args: Args; initialArgs: Args }) => {
  const kept: [string, string][] = JSON.parse(sessionStorage.getItem(keyOf(id)) ?? '[]');
  // A value that the address gives comes first.
  const missing = kept.filter(([name, value]) => args[name] === initialArgs[name] && args[name] !== value);
  if (missing.length) channel.emit(UPDATE_STORY_ARGS, { storyId: id, updatedArgs: Object.fromEntries(missing) });
});
