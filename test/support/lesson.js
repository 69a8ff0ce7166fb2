// What the tests of a lesson share. Each takes a page or a frame that has one.
import { clickCalmly } from './daily.js';

export const lessonOn = (page) => page.locator('topcard-lesson');
export const gameOn = (page, index) => page.locator('stack-pops,card-ladder').nth(index);
export const stateOn = (page) => lessonOn(page).evaluate(({ score, progress, done }) => ({ score, progress, done }));

/** The indexes of the games that can be seen. */
export const shownOn = (page) =>
  page
    .locator('stack-pops,card-ladder')
    .evaluateAll((games) =>
      games.flatMap((game, index) =>
        game.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ? index : [],
      ),
    );

/** The lines of text that are printed, in order. */
export async function printedBy(page, locator) {
  await page.emulateMedia({ media: 'print' });
  return (await locator.innerText()).split('\n').filter(Boolean);
}

export const pagesPrinted = async (page) =>
  (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** Starts the lesson of a link's page as a student, who may have been there before. */
export async function enterAs(page, name) {
  await page.getByLabel('Your name', { exact: true }).fill(name);
  const returning = page.getByRole('button', { name, exact: true });
  await clickCalmly((await returning.count()) ? returning : page.getByRole('button', { name: 'Start', exact: true }));
  await lessonOn(page).waitFor();
}
