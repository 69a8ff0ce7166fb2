// Spanish. Model-translated from the English messages.
import { registerLocale } from '../elements/game/text/registry.js';
import type { Translation } from '../elements/game/text/words.js';
import { keyNames, pluralIn, rankNames } from './grammar.js';

const plural = pluralIn('es');
const moves = (count: number): string => plural(count, { one: '# jugada', other: '# jugadas' });

const es: Translation = {
  common: {
    movesLeftLabel: 'Jugadas restantes',
    movesMadeLabel: 'Jugadas hechas',
    parLabel: 'Par',
    movesLeft: ({ count }) => plural(count, { one: 'Queda # jugada.', other: 'Quedan # jugadas.' }),
    movesMade: ({ count }) => plural(count, { one: '# jugada hecha.', other: '# jugadas hechas.' }),
    newDeal: 'Repartir',
    restart: 'Reiniciar',
    review: 'Repasar',
    howToPlay: 'Cómo se juega',
    parRule: 'Todos los repartos se pueden ganar. El par es el mínimo de jugadas para lograrlo.',
    separator: ', ',
    more: 'Más',
    startKeys: 'Para usar teclas, pulsa o tabula aquí.',
    discardRound: '¿Descartar tus jugadas y repartir?',
    yes: 'Sí',
    keepPlaying: 'Seguir jugando',

    dealt: 'Nuevo reparto.',
    restarted: 'Partida reiniciada.',
    won: ({ moves: count, par }) => `¡Has ganado en ${moves(count)}! El par es ${par}.`,
    wonAtPar: ({ moves: count }) => `¡Has ganado en ${moves(count)}, en el par!`,
    outOfMoves: 'Partida perdida: no quedan jugadas.',
    reviewPrompt: 'O tabula hasta Repasar.',

    undo: 'Deshacer',
    hint: 'Pista',
    undone: ({ move }) => `Deshecho: ${move}.`,
    hintMove: ({ move }) => `Pista: ${move}.`,
    noHint: 'Desde aquí ya no se puede ganar.',
    hintFailed: 'Esta partida es demasiado enrevesada para dar una pista.',
    assisted: ({ count }) => plural(count, { one: 'Con # ayuda.', other: 'Con # ayudas.' }),

    reviewLost: ({ number, move, count }) => `Perdiste en la jugada ${number}: ${move}. Se ganaba en ${moves(count)}.`,
    reviewDetour: ({ number, move, count }) =>
      `La jugada ${number} te costó el par: ${move}. Se ganaba en ${moves(count)}.`,
    reviewAtPar: ({ count }) => `No sobró ninguna jugada. El camino más corto tiene ${moves(count)}.`,
    solution: ({ count }) => `El camino más corto tiene ${moves(count)}.`,
    reviewStep: ({ number, count, move }) => `Paso ${number} de ${count}: ${move}.`,
    reviewWon: 'Así se gana.',
    reviewBack: 'Paso anterior',
    reviewForward: 'Paso siguiente',
    reviewFailed: 'Esta partida es demasiado enrevesada para repasarla.',

    keyName: keyNames({
      ArrowLeft: 'Izquierda',
      ArrowRight: 'Derecha',
      ArrowUp: 'Arriba',
      ArrowDown: 'Abajo',
      ' ': 'Espacio',
      Enter: 'Intro',
      Home: 'Inicio',
      End: 'Fin',
      Shift: 'Mayús',
    }),
    keyHint: ({ keys, action }) => `${keys}: ${action}.`,
    keyRead: 'leer la mesa',
    keyNewDeal: 'repartir',
    keyRestart: 'reiniciar',
    keyStep: 'retroceder y avanzar',
    onceOver: ({ action }) => `${action}, al terminar la partida`,

    badSetting: ({ setting, value, cause }) => `No se puede usar «${value}» en el ajuste ${setting}. ${cause}`,
    tooLong: ({ most }) => `Usa ${most} caracteres como máximo.`,
    outOfRange: ({ least, most }) => `Usa un número entero de ${least} a ${most}.`,
    unknownChoice: ({ choices }) => `Elige entre: ${choices}.`,
    badBudget: ({ most }) => `Usa hasta ${most} jugadas: un número entero, par, par+2 o none.`,
    tooFewMoves: ({ least }) => `No se puede ganar en menos de ${moves(least)}.`,
    unknownCard: ({ card }) => `${card} no es una carta de este juego.`,
    cardCount: ({ least, most }) => `Usa de ${least} a ${most} cartas.`,
  },

  ladder: {
    title: 'Escalera de cartas',
    goal: 'Apila todas las cartas en una columna, cada una sobre otra de un valor más o uno menos.',
    rules:
      'Pulsa o arrastra una carta superior hasta otra de un valor más o uno menos. Los palos no importan, el as y ' +
      'el rey no son vecinos, y una columna vacía se queda vacía. Solo colocar una carta cuesta una jugada. ' +
      'Pierdes si ninguna carta se puede mover o se acaban las jugadas.',
    tip: 'Consejo: elige primero la columna ganadora. Rara vez es la más alta.',
    rank: rankNames('As', 'Jota', 'Reina', 'Rey'),
    columnsLabel: 'Columnas en juego',
    columnsInPlay: ({ count }) => plural(count, { one: '# columna en juego.', other: '# columnas en juego.' }),
    column: ({ column, card, count }) =>
      `Columna ${column}: ${card}, ${plural(count, { one: '# carta', other: '# cartas' })}`,
    emptyColumn: ({ column }) => `La columna ${column} está vacía.`,
    lifted: 'alzada',
    takesIt: 'la acepta',
    under: ({ cards }) => `sobre ${cards}`,
    columnCards: ({ column, cards }) => `Columna ${column}: ${cards}.`,
    topCards: ({ cards }) => `Cartas superiores: ${cards}.`,

    chooseCard: 'Elige una carta superior para moverla.',
    liftedCard: ({ card, columns, count }) =>
      `Alzas ${card}. ${plural(count, { one: 'La acepta la columna', other: 'La aceptan las columnas' })} ${columns}.`,
    noTarget: ({ card }) => `Alzas ${card}. Ninguna columna la acepta.`,
    putBack: ({ card }) => `${card} vuelve a su sitio.`,
    goesOn: ({ card, onto }) => `${card} va sobre ${onto.join(onto[1] === '8' ? ' u ' : ' o ')}.`,
    staysEmpty: 'Una columna vacía no acepta cartas.',
    placed: ({ card, onto }) => `${card} sobre ${onto}.`,
    uncovered: ({ column, card }) => `La columna ${column} muestra ${card}.`,
    move: ({ card, from, onto, to }) => `${card} de la columna ${from} sobre ${onto} en la ${to}`,
    noLegalMove: 'Partida perdida: ninguna carta se puede mover.',

    keyCursor: 'elegir columna',
    keyEnds: 'primera o última columna',
    keySelect: 'alzar o colocar una carta',
    keyTargets: 'ir a una columna que acepte la carta alzada',
    keyColumns: 'alzar o colocar en esa columna',
    keyCancel: 'devolver la carta',

    columnCount: ({ least, most }) => `Usa de ${least} a ${most} columnas, separadas por |.`,
    rankCount: ({ card, most }) => `Usa ${card} ${most} veces como máximo.`,
    alreadyWon: 'Ya está ganado.',
    unwinnable: 'No se puede ganar.',
    tooTangled: 'Es demasiado enrevesado para probar que se puede ganar.',
  },

  pops: {
    title: 'Apila y saca',
    goal: 'Ordena la fila en la serie, desde el 1. Aparca cartas en la pila, pero nunca sobre una menor.',
    rules:
      'Pulsa la primera carta para enviarla a la serie, o Apilar para aparcarla en la pila. Pulsa la pila para ' +
      'sacar su carta superior a la serie. La serie solo acepta la carta que pide. Apilar una carta sobre otra ' +
      'menor la entierra y pierde la partida. Cada jugada cuenta, también las rechazadas.',
    shortestLabel: 'Mínimo desde aquí',
    shortest: ({ count }) => `Mínimo desde aquí: ${count}.`,
    row: 'Fila',
    pile: 'Pila',
    run: 'Serie',
    send: 'Enviar',
    push: 'Apilar',
    pop: 'Sacar',
    wanted: 'Toca',
    sendCard: ({ card }) => `Enviar el ${card}`,
    pushCard: ({ card }) => `Apilar el ${card}`,
    popCard: ({ card }) => `Sacar el ${card}`,
    pushBuries: ({ card, buried }) => `Apilar el ${card}: entierra el ${buried} y termina la partida`,

    rowFront: ({ card }) => `Fila: ${card}, primera`,
    rowCard: ({ card }) => `Fila: ${card}`,
    pileTop: ({ card }) => `Pila: ${card}, arriba`,
    pileBuried: ({ card }) => `Pila: ${card}, tapada`,
    placeFilled: ({ card }) => `Serie: ${card}, ocupado`,
    placeOpen: ({ card }) => `Serie: ${card}, libre, toca ahora`,
    placeWaiting: ({ card }) => `Serie: ${card}, libre`,
    rowCards: ({ cards }) => `Fila: ${cards}.`,
    pileCards: ({ cards }) => `Pila desde arriba: ${cards}.`,
    rowEmpty: 'La fila está vacía.',
    pileEmpty: 'La pila está vacía.',
    runWants: ({ card }) => `La serie pide el ${card}.`,

    sent: ({ card }) => `${card} enviado.`,
    pushed: ({ card }) => `${card} apilado.`,
    popped: ({ card }) => `${card} sacado.`,
    notWanted: ({ card, wanted }) => `La serie pide el ${wanted}, no el ${card}.`,
    nextCard: ({ card }) => `Sigue el ${card}.`,
    wouldBury: ({ buried }) => `Apilar entierra el ${buried}.`,
    outOfReach: 'No quedan jugadas suficientes para ganar.',
    buried: ({ card, under }) => `Partida perdida: el ${card} queda bajo el ${under}.`,

    twoPiles: 'Elige una pila cada vez que apiles. Si dejas sin sitio a una carta posterior, pierdes.',
    onPile: ({ pile, text }) => `Pila ${pile}: ${text}`,
    pileFromTop: ({ pile, cards }) => (cards ? `Pila ${pile} desde arriba: ${cards}.` : `La pila ${pile} está vacía.`),
    noRoom: ({ card }) => `Partida perdida: el ${card} no cabría en ninguna pila.`,
    jamGoal: 'Ordena la fila en la serie, desde el 1, o di que no se puede ordenar.',
    jamRule:
      'Una fila con una carta media, una alta y una baja, en ese orden, no se puede ordenar. Dilo pronto para ganar.',
    jam: 'No se puede ordenar',
    jammed: ({ middle, high, low }) => `${middle}, ${high}, ${low} llegan como media, alta, baja.`,
    wrongJam: 'Partida perdida: sí se puede ordenar.',

    keySend: 'enviar',
    keyPush: 'apilar',
    keyPop: 'sacar',
    keyCursor: 'leer las cartas una a una',

    unwinnable: 'No se puede ganar.',
    notTogether: ({ other }) => `No se puede combinar con ${other}.`,
    missingCard: ({ card, count }) => `Usa una vez cada número del 1 al ${count}: falta el ${card}.`,
    unsortable: ({ middle, high, low }) =>
      `No se puede ganar: ${middle}, ${high}, ${low} llegan como media, alta, baja.`,
  },
};

registerLocale('es', es);
export default es;
