// What a person does in WordPress's own screens.
import { join } from 'node:path';
import { ROOT } from '../../../scripts/run.js';
import { PASSWORD } from './wordpress.js';

export async function logIn(page, site, user) {
  await page.goto(`${site.url}/wp-login.php`);
  // The page empties the password and moves the focus a moment after it loads.
  await page.locator('#user_login:focus').waitFor();
  await page.fill('#user_login', user);
  await page.fill('#user_pass', PASSWORD);
  await page.click('#wp-submit');
  await page.waitForURL(/wp-admin/);
}

export async function uploadPlugin(page, site) {
  await page.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
  await page.setInputFiles('#pluginzip', join(ROOT, 'site/topcard-wordpress.zip'));
  await page.click('#install-plugin-submit');
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
}

/** Opens the post editor or the Site Editor, without its welcome guide. */
export async function openEditor(page, site, path) {
  await page.goto(`${site.url}/wp-admin/${path}`);
  await page.locator('.interface-interface-skeleton').waitFor();
  await page.evaluate(() => {
    const { set } = window.wp.data.dispatch('core/preferences');
    for (const editor of ['core/edit-post', 'core/edit-site']) set(editor, 'welcomeGuide', false);
  });
}

/** Adds the block from the inserter, and shows its settings. */
export async function insertBlock(page) {
  const inserter = page.getByRole('button', { name: 'Toggle block inserter' });
  await inserter.click();
  await page.getByPlaceholder('Search').fill('puzzle');
  await page.getByRole('option', { name: 'Topcard' }).click();
  if ((await inserter.getAttribute('aria-pressed')) === 'true') await inserter.click();
  const settings = page.getByRole('button', { name: 'Settings', exact: true }).first();
  if ((await settings.getAttribute('aria-pressed')) !== 'true') await settings.click();
  await page.getByRole('button', { name: /^Block( \(selected\))?$/ }).click();
}

/** Publishes the post that is open in the editor, and gives its address. */
export async function publish(page) {
  const button = { name: 'Publish', exact: true };
  await page.getByRole('button', button).click();
  await page.locator('.editor-post-publish-panel').getByRole('button', button).click();
  return page.getByRole('link', { name: 'View Post', exact: true }).first().getAttribute('href');
}
