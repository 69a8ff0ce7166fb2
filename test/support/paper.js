// Looks at the picture of a page as it is printed.

/** The width of an A4 sheet between its margins, in CSS pixels. */
const PAPER_WIDTH = 718;

/** Takes the picture. `inkLeftOf` then finds the left edge and the width of what is drawn to the left of an element. */
export async function printedPage(page) {
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: PAPER_WIDTH, height: 2000 });
  const picture = [...(await page.screenshot())];
  await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    window.paper = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true });
    window.paper.drawImage(bitmap, 0, 0);
  }, picture);
  const inkLeftOf = (locator) =>
    locator.evaluate((element) => {
      const { left, top, height } = element.getBoundingClientRect();
      const hasInk = (x) => window.paper.getImageData(x, top, 1, height).data.some((channel) => channel < 128);
      const columns = Array.from({ length: left - 1 }, (_, x) => x).filter(hasInk);
      return { left: columns[0], width: columns.at(-1) - columns[0] + 1 };
    });
  return { inkLeftOf };
}
