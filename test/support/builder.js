// What the tests of the builder page share.

export async function showMoreOptions(page) {
  if (!(await page.locator('#more').evaluate(({ open }) => open))) await page.getByText('More options').click();
}

/** Answers "Where is it going?" with `wordpress`, `script` or `iframe`. */
export const goingTo = (page, destination) => page.check(`[name=for][value=${destination}]`);

export async function snippetFor(page, destination) {
  await goingTo(page, destination);
  return page.locator('.snippet textarea:visible').inputValue();
}

/** The script snippet and the iframe snippet. The destination is left as it was. */
export async function snippetsOn(page) {
  const destination = await page.inputValue('[name=for]:checked');
  const snippets = [await snippetFor(page, 'script'), await snippetFor(page, 'iframe')];
  await goingTo(page, destination);
  return snippets;
}
