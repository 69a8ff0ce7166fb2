// The words of the players' pages, in English. Every other language has the same shape.
//
// The build fills the page templates with them. A `guide`, a `lesson` and each answer are Markdown, and all else is
// plain text. Only `script` reaches the browser's scripts. There, `{name}` stands for a value, and a message that has
// plural forms is chosen by its `{count}`. The `{cause}` of `setTwice` and of the messages about damaged records
// is in English, so the other languages leave it out.
import type { Plural } from '../shared/wording.js';

type Questions = readonly (readonly [question: string, answer: string])[];

export const en = {
  language: {
    name: 'English',
    direction: 'ltr',
    /** The language and region, as Open Graph writes them. */
    locale: 'en_GB',
    offer: 'Play in English',
    decline: 'No, thanks',
  },

  header: {
    site: 'Site',
    menu: 'Menu',
    language: 'Language',
    puzzles: 'Puzzles',
    results: 'Results',
    builder: 'For your site',
    teach: 'For teachers',
    manual: 'Manual',
    picture: 'Playing cards, face up on a table.',
  },

  home: {
    title: 'Topcard: three daily card puzzles',
    description:
      'Three small card puzzles every day. Every card is face up, and every deal can be won. Free, with no account.',
    heading: 'Today’s puzzles',
    promise: 'Every card is face up, and every deal can be won.',
    more: 'Do more with Topcard',
    builder: 'Put one on your site',
    builderText: 'A snippet, a download or a WordPress plugin.',
    teach: 'Set it as homework',
    teachText: 'Links, worksheets and marks, with no accounts.',
    manual: 'Build with it',
    manualText: 'Web components, with live examples.',
  },

  play: {
    needsScript: 'The puzzles need JavaScript. Turn it on for this site to play.',
    questionsHeading: 'Questions',
    questions: [
      [
        'Why are some days harder?',
        'Card Ladder and Two Piles have seven levels. The daily deal is level 1 on Monday and climbs to level 7 on Sunday, and it is the same for everyone. In Free play you can pick any level on any day.',
      ],
      [
        'Is there money or betting?',
        'None. There is no stake, prize, advert, account or timer. The cards are only a handy way to show numbers.',
      ],
      [
        'How does the streak work?',
        'Solve a day’s deal, and your streak grows by one. A round that you begin before midnight still counts if you finish it the next day. You can play days that you missed, but they do not repair a streak.',
      ],
      [
        'Can I play with a screen reader?',
        'Yes. Tab to the board and it tells you the goal and the keys. L reads the whole layout at any time, for free, and every move is announced. The game is tested with Orca. It is built to suit NVDA, JAWS, VoiceOver and TalkBack too, but has not been tried with them.',
      ],
      [
        'Does it work offline?',
        'Yes, after one visit, today’s deal included: your device works the deal out from the date. You can also install Topcard from your browser’s menu. Your rounds and results stay on your device and are sent nowhere.',
      ],
    ] as Questions,
  },

  ladder: {
    description: 'Stack all the cards in one column, each on a card one higher or lower. A new deal every day.',
    guide: `
      ## How to play

      The cards lie face up in five columns. Gather them all into one column before your moves run out.

      - Only uncovered cards move, and each must land on its neighbour in rank. A Jack, say, needs an uncovered 10 or Queen.
      - Tap a column to lift its card and another to place it, or drag the card. On a keyboard, use Left, Right and Enter, or 1 to 5.
      - Ace and King are the two ends of the ladder and do not meet. A column that is emptied stays empty.
      - Only placing a card costs a move. Lifting one to look is free.

      ## Tips

      - Pick the winning column first. Its bottom card never moves, and all the others must climb from it.
      - Find the highest and lowest cards. Each has a neighbour on one side only, so plan how the ladder gets there and back.
      - When two cards fit, look at what each one uncovers. You need your next card on top of a column.
      - At level 1, one column wins however you feed it. At levels 2 and 3, the order matters. From level 4, feeding one column is not enough: some card must move aside.`,
    questions: [
      [
        'Is every deal winnable?',
        'Yes. Each deal is made by taking a finished column apart, one legal move at a time, so there is always a way back.',
      ],
      [
        'What is par, and how is the budget set?',
        'Par is the fewest moves that can win. A solver checks each deal to make sure that there is no shorter way. Your budget is par plus four: 13 moves for ten cards.',
      ],
      [
        'Why did I lose?',
        'Either no top card could go on any other, or your moves ran out. The mistake often came several moves earlier. Review shows that move and then a way to win from there. In a daily puzzle, Review opens once you have solved it or given up.',
      ],
      ['Do suits matter?', 'No. Only ranks count, so red goes on red as well as on black.'],
    ] as Questions,
  },

  pops: {
    description: 'Sort a row of cards with one pile, or with two. A new deal every day, and a short lesson on stacks.',
    guide: `
      ## How to play

      The cards arrive in a row, out of order. The run wants them in order, starting from 1. Between the two you have a pile.

      - **Send** moves the front card of the row to the run. Tap the card, or press Enter.
      - **Push** parks the front card on the pile. Tap Push, or press Up.
      - **Pop** moves the top card of the pile to the run. Tap the pile, or press Down.
      - Every move costs one, even a move that the run refuses.
      - Pushing a card onto a lower one buries that card, and the round is lost.

      ## Tips

      - After each card joins the run, look at the pile before the row. The next one may be waiting there.
      - Read the Push control before you press it. It warns you when a push would bury a card.
      - Watch “Shortest from here”. It drops by one with each good move, and stands still when a move is wasted.

      ## Two more ways to play

      In [Two Piles](stack-pops.html?piles=2) you choose where each card waits, with a tap or the keys 1 and 2, and a careless choice leaves a later card no room. It has a daily deal and a streak of its own.

      Of the [rows that may jam](stack-pops.html?seed=daily&rows=any), about half cannot be sorted. Sort the row, or press J to say that it can’t be done. The lesson below shows how to tell.`,
    lessonHeading: 'A lesson: why middle, high, low cannot be sorted',
    lesson: `
      The pile is a stack: the last card in is the first card out. [Try to sort the row **2 3 1**](stack-pops.html?deal=2+3+1&rows=any) with it.

      | Row | Pile, top last | What you can do |
      |---|---|---|
      | 2 3 1 | empty | The run wants 1, so 2 must be pushed. |
      | 3 1 | 2 | The run still wants 1, so 3 must be pushed too. |
      | 1 | 2 3 | Send 1. |
      | empty | 2 3 | The run wants 2, but only 3 can be popped. You are stuck. |

      No move was a choice, so no cleverness helps. The same trap springs in any row that has a middle card, then a higher one, then a lower one, even with other cards between them. The middle card has to wait on the pile for the low one. The high card has to wait too, and it comes later, so it lands above the card that must leave first.

      That is the only trap. Suppose that you play every wanted card at once and are still forced to bury one. The card that you bury is the middle, the card that you push is the high, and the card that the run is waiting for, still in the row, is the low. So a row can be sorted exactly when it has no such three cards. This is known as avoiding the pattern 231.

      ### For a class

      1. List the six orders of three cards. How many can be sorted?
      2. One of **4 1 3 2 5** and **3 1 4 5 2** can be sorted. Find the trap in one, and [play the other](stack-pops.html?deal=4+1+3+2+5).
      3. Where must the cards lower than the front card be? Use that to count the sortable rows of four cards.`,
    answersHeading: 'Answers',
    answers: `
      1. Five: all but 2 3 1.
      2. The first row can be sorted. The second has three traps, and any one will do: 3, 4, 2; or 3, 5, 2; or 4, 5, 2.
      3. The lower cards must all come straight after the front card, which leaves two smaller rows to sort: 5 + 2 + 2 + 5 makes 14. The counts go on 42, 132, 429, and are called the Catalan numbers.`,
    questions: [
      [
        'Is every deal winnable?',
        'Yes. Each row is made by playing a finished run backwards, so there is always a way to sort it. A row that may jam is won by sorting it, or by saying rightly that it can’t be.',
      ],
      [
        'What is par, and how is the budget set?',
        'Par is the fewest moves that can win: one for each card, and one more for each card that has to be pushed. Your budget is par plus three.',
      ],
      [
        'When should I send, and when should I push?',
        'Send when the front card is the one that the run wants. Pop when the top of the pile is. Push only when neither is.',
      ],
      [
        'Why did I lose?',
        'Either you pushed a card onto a lower one, or refused moves and needless pushes used up your budget. With two piles, a push can also leave a later card no room. Review shows the move where it happened. In a daily puzzle, Review opens once you have solved it or given up.',
      ],
      ['Do suits matter?', 'No. Every card is a heart, and only its number counts.'],
    ] as Questions,
  },

  results: {
    heading: 'Your results',
    description: 'Your Topcard streaks and results, kept on this device.',
    lead: 'The figures count each day’s deal once. A streak is the days in a row on which you solved that day’s deal.',
    moveHeading: 'Move them to another device',
    move: 'Your streaks, results and unfinished rounds are kept only in this browser. An exported file holds them all, and importing it adds them to what is already there.',
    safari:
      'Safari may clear what a site has stored once you have not visited it for a week. To keep your results, add Topcard to your Home Screen or Dock, or export them now and then. The installed app starts empty, so export here and import there.',
    export: 'Export results',
    import: 'Import results',
    backupHeading: 'I have a backup text from an earlier version',
    backup: 'Paste the backup here',
    restore: 'Import the backup',
  },

  script: {
    ladder: 'Card Ladder',
    pops: 'Stack Pops',
    twoPiles: 'Two Piles',
    ladderText: 'Gather five columns into one.',
    popsText: 'Sort a row with one pile. A warm-up.',
    twoPilesText: 'Stack Pops, where the pile that you pick matters.',
    separator: ', ',

    solved: 'Solved',
    unsolved: 'Not solved',
    underWay: 'Under way',
    streak: { other: '{count}-day streak' } as Plural,
    noStreak: 'Start a streak',
    calendar: 'Calendar',

    mode: 'Mode',
    today: 'Today',
    freePlay: 'Free play',
    practice: 'Practice',
    practiceText: 'Practice has Undo and Hint. A win with their help is not at par.',
    todaysDeal: 'Today’s deal, {date}',
    yesterdaysDeal: 'Yesterday’s deal, {date}',
    datedDeal: 'The deal of {date}',
    seededDeal: 'Deal {seed}',
    setDeal: 'A set deal',
    playToday: 'Play today’s deal',

    level: 'Level',
    levelNumber: 'Level {level}',
    nextLevel: 'Next: level {level}',
    more: 'More',

    variant: 'Game',
    onePile: 'One pile',
    bothPiles: 'Two piles',
    anyRows: 'May jam',
    proveRows: 'Prove it',
    difficulty: 'Difficulty',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    cards: { other: '{count} cards' } as Plural,
    size: 'Number of cards',
    budget: { one: '{count} move allowed', other: '{count} moves allowed' } as Plural,
    noBudget: 'No limit on moves',
    showSolution: 'Show a solution',
    solutionText: 'A win on this deal then counts as assisted.',
    revealWarning: 'Seeing a better move counts as an assist.',

    next: 'Next: {puzzle}',
    rules: 'Rules, tips and questions',
    unfinished: 'Unfinished rounds ({count})',
    atMove: '{deal}, at move {count}',
    newDealQuestion: 'Deal again? This round stays in Unfinished rounds.',

    badLink: 'This link’s settings cannot be used',
    setTwice: '{cause}',
    noSolution: 'No spoilers',
    noSolutionText: 'A daily puzzle keeps its solution until you have solved it or given up. Then Review shows it.',
    playThis: 'Play this deal',
    otherSolution: 'See another deal solved',

    shareDeal: 'Share this deal',
    shareResult: 'Share your result',
    shareField: 'Text to share',
    copied: 'Copied.',
    selected: 'The text is selected, ready to copy.',
    sharePlaying: '{puzzle}: par is {par}. Can you make it?',
    shareAtPar: '{puzzle}: won at par, in {moves} moves.',
    shareWon: '{puzzle}: won in {moves} moves, par {par}.',
    shareLost: '{puzzle}: this one beat me. Par is {par}.',
    shareJamPlaying: '{puzzle}: can it be sorted?',
    shareJamWon: '{puzzle}: I got it right.',
    shareJamLost: '{puzzle}: this one beat me.',
    assists: { one: 'With {count} assist.', other: 'With {count} assists.' } as Plural,

    played: 'Played',
    daysSolved: 'Solved',
    currentStreak: 'Streak',
    bestStreak: 'Best streak: {count}',
    freeFigures: 'Other rounds: {played} played, {won} won, {atPar} at par',
    atPar: 'At par',
    previousMonth: 'Previous month',
    nextMonth: 'Next month',

    imported: '{file} was imported.',
    nothingNew: '{file} holds nothing that is not already here.',
    pasted: '“Backup”',
    notImported: '{file} was not imported. {cause} Nothing has changed.',
    tooLarge: 'It is far too large to be a Topcard export.',
    cutShort: 'It is not a Topcard export, or it has been cut short.',
    notAnExport: 'It is not a Topcard export.',
    tooNew: 'It is from a newer version of Topcard.',
    badResult: 'Result {number} is damaged: {cause}.',
    badDaily: 'Daily record {number} is damaged: {cause}.',
    badRound: 'Saved round {number} is damaged: {cause}.',
    noRoom: 'This browser’s storage is full or blocked.',

    unsaved: 'This browser’s storage is full or blocked, so your play is not being saved.',
    unreadable: 'Some saved rounds or results could not be read. They are left as they are.',
    close: 'Close',
  },
};

export type Words = typeof en;
export type MessageName = keyof Words['script'];
