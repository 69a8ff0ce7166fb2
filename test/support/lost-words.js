/**
 * Runs in the page, and lists every text of a game that a reader cannot read whole: it is cut off, spills out of its
 * box, lies under something, or runs into other text. Text that can be scrolled to is not lost. When the help, the
 * menu, a question or a panel is open, only that is looked at.
 */
export function lostWordsIn(game) {
  const root = game.shadowRoot;
  const frame = root.querySelector('.game');
  const top = root.querySelector('.panel, .help-page, [part=menu], .question') ?? frame;
  const SLACK = 1.5;
  const isInside = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) <=
    SLACK;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const ancestorsOf = (element) => (element === frame ? [frame] : [element, ...ancestorsOf(element.parentElement)]);
  const scrolls = (element) => getComputedStyle(element).overflowY === 'auto';
  const isPainted = (element) => !/^rgba\(0, 0, 0, 0\)$|\/ 0\.\d+\)$/.test(getComputedStyle(element).backgroundColor);

  /** Each line of a text, less the empty room that a font keeps above and below its letters. */
  function linesOf(text) {
    const range = new Range();
    range.selectNodeContents(text);
    const half = parseFloat(getComputedStyle(text.parentElement).fontSize) * 0.35;
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ left, right, y, height }) => ({
        left,
        right,
        top: y + height / 2 - half,
        bottom: y + height / 2 + half,
      }));
  }

  const lost = new Set();
  const seen = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const parent = text.parentElement;
    if (!text.data.trim() || parent.closest('.unseen, .lent') || getComputedStyle(parent).visibility !== 'visible')
      continue;
    const ancestors = ancestorsOf(parent);
    const scroller = ancestors.find(scrolls);
    const boxes = ancestors
      .slice(0, scroller && ancestors.indexOf(scroller))
      .filter(
        (box) =>
          box.matches('.game, .sheet, .move, .card, button, summary') || getComputedStyle(box).overflow === 'hidden',
      );
    const report = (fault) => lost.add(`“${text.data.slice(0, 30)}” ${fault}`);
    if (scroller && scroller.clientHeight < parseFloat(getComputedStyle(parent).fontSize)) report('has no room');
    for (const line of linesOf(text)) {
      const spilt = boxes.find((box) => !isInside(line, box.getBoundingClientRect()));
      if (spilt) report(`leaves .${spilt.className}`);
      if (scroller && !isInside(line, scroller.getBoundingClientRect())) continue;
      for (const other of seen) if (other.text !== text && meet(line, other.line)) report(`meets “${other.text.data}”`);
      seen.push({ text, line });
      for (const x of [line.left + 2 * SLACK, line.right - 2 * SLACK]) {
        const pile = root.elementsFromPoint(x, line.bottom - 2 * SLACK);
        const above = pile.slice(
          0,
          Math.max(
            0,
            pile.findIndex((element) => ancestors.includes(element)),
          ),
        );
        const cover = above.find((element) => root.contains(element) && isPainted(element));
        if (cover) report(`is under .${cover.className}`);
      }
    }
  }
  return [...lost];
}
