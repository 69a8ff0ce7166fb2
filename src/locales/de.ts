// German. Model-translated from the English messages.
import { registerLocale } from '../elements/game/text/registry.js';
import type { Translation } from '../elements/game/text/words.js';
import { keyNames, pluralIn, rankNames } from './grammar.js';

const plural = pluralIn('de');
const moves = (count: number): string => plural(count, { one: '# Zug', other: '# Züge' });
const inMoves = (count: number): string => plural(count, { one: 'in # Zug', other: 'in # Zügen' });

const de: Translation = {
  common: {
    movesLeftLabel: 'Züge übrig',
    movesMadeLabel: 'Züge bisher',
    parLabel: 'Par',
    movesLeft: ({ count }) => `Noch ${moves(count)}.`,
    movesMade: ({ count }) => `Bisher ${moves(count)}.`,
    newDeal: 'Neu geben',
    restart: 'Neustart',
    review: 'Analyse',
    howToPlay: 'Spielanleitung',
    parRule: 'Jede Auslage ist lösbar. Par ist die kleinste Zahl an Zügen, die dafür reicht.',
    separator: ', ',
    more: 'Mehr',
    startKeys: 'Für Tasten: hier klicken oder Tab.',
    discardRound: 'Deine Züge verwerfen und neu geben?',
    yes: 'Ja',
    keepPlaying: 'Weiterspielen',

    dealt: 'Neu gegeben.',
    restarted: 'Neu gestartet.',
    won: ({ moves: count, par }) => `Gewonnen ${inMoves(count)}! Par ist ${par}.`,
    wonAtPar: ({ moves: count }) => `Gewonnen ${inMoves(count)}, genau Par!`,
    outOfMoves: 'Runde verloren: keine Züge mehr.',
    reviewPrompt: 'Oder mit Tab zur Analyse.',

    undo: 'Zurück',
    hint: 'Tipp',
    undone: ({ move }) => `Zurückgenommen: ${move}.`,
    hintMove: ({ move }) => `Tipp: ${move}.`,
    noHint: 'Von hier aus ist die Runde nicht zu gewinnen.',
    hintFailed: 'Diese Runde ist für einen Tipp zu verwickelt.',
    assisted: ({ count }) => plural(count, { one: 'Mit # Hilfe.', other: 'Mit # Hilfen.' }),

    reviewLost: ({ number, move, count }) => `Zug ${number} verlor: ${move}. Der Sieg war ${moves(count)} entfernt.`,
    reviewDetour: ({ number, move, count }) =>
      `Zug ${number} kostete Par: ${move}. Der Sieg war ${moves(count)} entfernt.`,
    reviewAtPar: ({ count }) => `Kein Zug zu viel. Der kürzeste Weg braucht ${moves(count)}.`,
    solution: ({ count }) => `Der kürzeste Weg braucht ${moves(count)}.`,
    reviewStep: ({ number, count, move }) => `Schritt ${number} von ${count}: ${move}.`,
    reviewWon: 'Das gewinnt.',
    reviewBack: 'Schritt zurück',
    reviewForward: 'Schritt vor',
    reviewFailed: 'Diese Runde ist für eine Analyse zu verwickelt.',

    keyName: keyNames({
      ArrowLeft: 'Links',
      ArrowRight: 'Rechts',
      ArrowUp: 'Auf',
      ArrowDown: 'Ab',
      ' ': 'Leertaste',
      Enter: 'Eingabe',
      Home: 'Pos1',
      End: 'Ende',
      Shift: 'Umschalt',
    }),
    keyHint: ({ keys, action }) => `${keys}: ${action}.`,
    keyRead: 'Auslage vorlesen',
    keyNewDeal: 'neu geben',
    keyRestart: 'Neustart',
    keyStep: 'zurück und vor',
    onceOver: ({ action }) => `${action}, sobald die Runde vorbei ist`,

    badSetting: ({ setting, value, cause }) => `„${value}“ ist für die Einstellung ${setting} ungültig. ${cause}`,
    tooLong: ({ most }) => `Erlaubt sind höchstens ${most} Zeichen.`,
    outOfRange: ({ least, most }) => `Erlaubt ist eine ganze Zahl von ${least} bis ${most}.`,
    unknownChoice: ({ choices }) => `Zur Wahl stehen: ${choices}.`,
    badBudget: ({ most }) => `Erlaubt sind bis zu ${most} Züge: eine ganze Zahl, par, par+2 oder none.`,
    tooFewMoves: ({ least }) => `Ein Sieg braucht mindestens ${moves(least)}.`,
    unknownCard: ({ card }) => `${card} ist keine Karte dieses Spiels.`,
    cardCount: ({ least, most }) => `Erlaubt sind ${least} bis ${most} Karten.`,
  },

  ladder: {
    title: 'Kartenleiter',
    goal: 'Lege alle Karten in eine Spalte, jede auf eine um eins höhere oder niedrigere.',
    rules:
      'Klicke oder ziehe eine oberste Karte auf eine andere, die um eins höher oder niedriger ist. Farben spielen ' +
      'keine Rolle, Ass und König sind keine Nachbarn, und eine leere Spalte bleibt leer. Nur das Ablegen kostet ' +
      'einen Zug. Du verlierst, wenn keine Karte mehr passt oder die Züge ausgehen.',
    tip: 'Tipp: Wähle zuerst die Spalte, die gewinnen soll. Selten ist es die höchste.',
    rank: rankNames('Ass', 'Bube', 'Dame', 'König'),
    columnsLabel: 'Spalten im Spiel',
    columnsInPlay: ({ count }) => plural(count, { one: '# Spalte im Spiel.', other: '# Spalten im Spiel.' }),
    column: ({ column, card, count }) =>
      `Spalte ${column}: ${card}, ${plural(count, { one: '# Karte', other: '# Karten' })}`,
    emptyColumn: ({ column }) => `Spalte ${column} ist leer.`,
    lifted: 'gewählt',
    takesIt: 'passt',
    under: ({ cards }) => `auf ${cards}`,
    columnCards: ({ column, cards }) => `Spalte ${column}: ${cards}.`,
    topCards: ({ cards }) => `Oberste Karten: ${cards}.`,

    chooseCard: 'Wähle eine oberste Karte.',
    liftedCard: ({ card, columns, count }) =>
      `${card} gewählt. Passt auf ${plural(count, { one: 'Spalte', other: 'die Spalten' })} ${columns}.`,
    noTarget: ({ card }) => `${card} gewählt. Passt auf keine Spalte.`,
    putBack: ({ card }) => `${card} zurückgelegt.`,
    goesOn: ({ card, onto }) => `${card} passt auf ${onto.join(' oder ')}.`,
    staysEmpty: 'Eine leere Spalte nimmt keine Karte.',
    placed: ({ card, onto }) => `${card} auf ${onto}.`,
    uncovered: ({ column, card }) => `Spalte ${column} zeigt ${card}.`,
    move: ({ card, from, onto, to }) => `${card} aus Spalte ${from} auf ${onto} in Spalte ${to}`,
    noLegalMove: 'Runde verloren: Keine Karte passt mehr.',

    keyCursor: 'Spalte wählen',
    keyEnds: 'erste oder letzte Spalte',
    keySelect: 'Karte wählen oder ablegen',
    keyTargets: 'zu einer Spalte, auf die die Karte passt',
    keyColumns: 'in dieser Spalte wählen oder ablegen',
    keyCancel: 'Karte zurücklegen',

    columnCount: ({ least, most }) => `Erlaubt sind ${least} bis ${most} Spalten, getrennt durch |.`,
    rankCount: ({ card, most }) => `${card} darf höchstens ${most}-mal vorkommen.`,
    alreadyWon: 'Die Auslage ist schon gelöst.',
    unwinnable: 'Die Auslage ist nicht lösbar.',
    tooTangled: 'Die Auslage ist zu verwickelt, um ihre Lösbarkeit zu beweisen.',
  },

  pops: {
    title: 'Stapelsprung',
    goal: 'Sortiere die Reihe in die Folge, ab der 1. Parke Karten auf dem Stapel, aber nie auf einer niedrigeren.',
    rules:
      'Klicke die vordere Karte, um sie in die Folge zu legen, oder Stapeln, um sie zu parken. Klicke den Stapel, ' +
      'um seine oberste Karte in die Folge zu holen. Die Folge nimmt nur die gesuchte Karte. Eine höhere Karte auf ' +
      'einer niedrigeren begräbt diese, und die Runde ist verloren. Jeder Zug zählt, auch ein abgelehnter.',
    shortestLabel: 'Kürzester Weg',
    shortest: ({ count }) => `Kürzester Weg von hier: ${count}.`,
    row: 'Reihe',
    pile: 'Stapel',
    run: 'Folge',
    send: 'Legen',
    push: 'Stapeln',
    pop: 'Holen',
    wanted: 'Gesucht',
    sendCard: ({ card }) => `${card} legen`,
    pushCard: ({ card }) => `${card} stapeln`,
    popCard: ({ card }) => `${card} holen`,
    pushBuries: ({ card, buried }) => `${card} stapeln: begräbt die ${buried} und beendet die Runde`,

    rowFront: ({ card }) => `Reihe: ${card}, vorn`,
    rowCard: ({ card }) => `Reihe: ${card}`,
    pileTop: ({ card }) => `Stapel: ${card}, oben`,
    pileBuried: ({ card }) => `Stapel: ${card}, verdeckt`,
    placeFilled: ({ card }) => `Folge: ${card}, belegt`,
    placeOpen: ({ card }) => `Folge: ${card}, frei, jetzt gesucht`,
    placeWaiting: ({ card }) => `Folge: ${card}, frei`,
    rowCards: ({ cards }) => `Reihe: ${cards}.`,
    pileCards: ({ cards }) => `Stapel von oben: ${cards}.`,
    rowEmpty: 'Die Reihe ist leer.',
    pileEmpty: 'Der Stapel ist leer.',
    runWants: ({ card }) => `Die Folge sucht die ${card}.`,

    sent: ({ card }) => `${card} gelegt.`,
    pushed: ({ card }) => `${card} gestapelt.`,
    popped: ({ card }) => `${card} geholt.`,
    notWanted: ({ card, wanted }) => `Die Folge sucht die ${wanted}, nicht die ${card}.`,
    nextCard: ({ card }) => `Vorn: ${card}.`,
    wouldBury: ({ buried }) => `Stapeln begräbt die ${buried}.`,
    outOfReach: 'Die Züge reichen nicht mehr zum Sieg.',
    buried: ({ card, under }) => `Runde verloren: Die ${card} ist unter der ${under} begraben.`,

    twoPiles: 'Wähle jedes Mal einen Stapel. Bleibt einer späteren Karte kein Platz, ist die Runde verloren.',
    onPile: ({ pile, text }) => `Stapel ${pile}: ${text}`,
    pileFromTop: ({ pile, cards }) => (cards ? `Stapel ${pile} von oben: ${cards}.` : `Stapel ${pile} ist leer.`),
    noRoom: ({ card }) => `Runde verloren: Die ${card} passt auf keinen Stapel.`,
    jamGoal: 'Sortiere die Reihe in die Folge, ab der 1, oder sage, dass es nicht geht.',
    jamRule:
      'Eine Reihe mit einer mittleren, einer hohen und einer niedrigen Karte, in dieser Folge, ist nicht sortierbar. Sag es früh, um zu gewinnen.',
    jam: 'Nicht sortierbar',
    jammed: ({ middle, high, low }) => `${middle}, ${high}, ${low} kommen als mittel, hoch, niedrig.`,
    wrongJam: 'Runde verloren: Die Reihe ist sortierbar.',

    keySend: 'legen',
    keyPush: 'stapeln',
    keyPop: 'holen',
    keyCursor: 'Karten einzeln vorlesen',

    unwinnable: 'Die Reihe ist nicht lösbar.',
    notTogether: ({ other }) => `Das passt nicht zu ${other}.`,
    missingCard: ({ card, count }) => `Jede Zahl von 1 bis ${count} muss einmal vorkommen: Die ${card} fehlt.`,
    unsortable: ({ middle, high, low }) => `Nicht lösbar: ${middle}, ${high}, ${low} kommen als mittel, hoch, niedrig.`,
  },
};

registerLocale('de', de);
export default de;
