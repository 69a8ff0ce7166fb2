// Spanish. Model-translated from `en.ts`, in words that are understood in both Spain and Latin America.
import type { Words } from './en.js';

export const es: Words = {
  language: { name: 'Español', direction: 'ltr', locale: 'es_ES', offer: 'Jugar en español', decline: 'No, gracias' },

  header: {
    site: 'Sitio',
    menu: 'Menú',
    language: 'Idioma',
    puzzles: 'Retos',
    results: 'Resultados',
    builder: 'Para tu sitio',
    teach: 'Para docentes',
    manual: 'Manual',
    picture: 'Cartas boca arriba sobre una mesa.',
  },

  home: {
    title: 'Topcard: tres retos de cartas cada día',
    description:
      'Tres pequeños retos de cartas cada día. Todas las cartas están a la vista y siempre se puede ganar. Gratis y sin cuenta.',
    heading: 'Los retos de hoy',
    promise: 'Todas las cartas están a la vista y siempre se puede ganar.',
    more: 'Haz más con Topcard',
    builder: 'Pon uno en tu sitio',
    builderText: 'Un código, una descarga o un plugin de WordPress. En inglés.',
    teach: 'Mándalo de tarea',
    teachText: 'Enlaces, fichas y calificaciones, sin cuentas. En inglés.',
    manual: 'Programa con él',
    manualText: 'Componentes web, con ejemplos interactivos. En inglés.',
  },

  play: {
    needsScript: 'Los retos necesitan JavaScript. Actívalo en este sitio para jugar.',
    questionsHeading: 'Preguntas',
    questions: [
      [
        '¿Por qué hay días más difíciles?',
        'Escalera de cartas y Dos pilas tienen siete niveles. El reto diario es de nivel 1 el lunes y sube hasta el 7 el domingo, y es el mismo para todos. En Juego libre puedes elegir cualquier nivel cualquier día.',
      ],
      [
        '¿Hay dinero o apuestas?',
        'No. No hay apuestas, premios, anuncios, cuentas ni cronómetro. Las cartas son solo una forma cómoda de mostrar números.',
      ],
      [
        '¿Cómo funciona la racha?',
        'Resuelve el reto del día y tu racha crece un día. Una partida que empiezas antes de medianoche también cuenta si la terminas al día siguiente. Puedes jugar los días que te saltaste, pero no recuperan la racha.',
      ],
      [
        '¿Puedo jugar con un lector de pantalla?',
        'Sí. Ve al tablero con Tab y oirás el objetivo y las teclas. La L lee toda la mesa en cualquier momento, sin gastar jugadas, y cada jugada se anuncia. El juego se prueba con Orca. También está pensado para NVDA, JAWS, VoiceOver y TalkBack, pero no se ha probado con ellos.',
      ],
      [
        '¿Funciona sin conexión?',
        'Sí, después de la primera visita, incluido el reto de hoy: tu dispositivo lo calcula a partir de la fecha. También puedes instalar Topcard desde el menú del navegador. Tus partidas y resultados se quedan en tu dispositivo y no se envían a ninguna parte.',
      ],
    ],
  },

  ladder: {
    description:
      'Apila todas las cartas en una columna, cada una sobre otra de un valor más o uno menos. Un reparto nuevo cada día.',
    guide: `
      ## Cómo se juega

      Las cartas están boca arriba en cinco columnas. Reúnelas todas en una sola antes de quedarte sin jugadas.

      - Solo se mueven las cartas libres, y cada una debe ir sobre otra de valor vecino. Una jota, por ejemplo, necesita un 10 o una reina libres.
      - Toca una columna para alzar su carta y otra para colocarla, o arrastra la carta. Con el teclado, usa Izquierda, Derecha e Intro, o las teclas del 1 al 5.
      - El as y el rey son los dos extremos de la escalera y no son vecinos. Una columna que se vacía se queda vacía.
      - Solo colocar una carta cuesta una jugada. Alzarla para mirar es gratis.

      ## Consejos

      - Elige primero la columna ganadora. Su carta del fondo nunca se mueve, y todas las demás deben subir desde ella.
      - Busca la carta más alta y la más baja. Cada una tiene vecinas por un solo lado, así que planea cómo llegar hasta ellas y volver.
      - Cuando sirvan dos cartas, mira qué destapa cada una. Necesitas que la siguiente quede libre.
      - En el nivel 1, hay una columna que gana en cualquier orden. En los niveles 2 y 3, el orden importa. Desde el nivel 4 no basta con alimentar una columna: hay que apartar alguna carta.`,
    questions: [
      [
        '¿Se pueden ganar todos los repartos?',
        'Sí. Cada reparto se crea deshaciendo una columna terminada con jugadas válidas, una a una, así que siempre hay un camino de vuelta.',
      ],
      [
        '¿Qué es el par y cuántas jugadas tengo?',
        'El par es el mínimo de jugadas con el que se puede ganar. Un programa revisa cada reparto para asegurar que no hay un camino más corto. Tienes el par más cuatro: 13 jugadas con diez cartas.',
      ],
      [
        '¿Por qué perdí?',
        'O ninguna carta libre podía ir sobre otra, o te quedaste sin jugadas. El error suele estar varias jugadas antes. Repasar muestra esa jugada y cómo ganar desde ahí. En el reto diario, Repasar aparece cuando lo resuelves o te rindes.',
      ],
      ['¿Importan los palos?', 'No. Solo cuenta el valor, así que una carta roja puede ir sobre una roja o una negra.'],
    ],
  },

  pops: {
    description:
      'Ordena una fila de cartas con una pila, o con dos. Un reparto nuevo cada día y una breve lección sobre pilas.',
    guide: `
      ## Cómo se juega

      Las cartas llegan en una fila, desordenadas. La serie las pide en orden, desde el 1. Entre las dos tienes una pila.

      - **Enviar** lleva la primera carta de la fila a la serie. Toca la carta o presiona Intro.
      - **Apilar** deja la primera carta en la pila. Toca Apilar o presiona Arriba.
      - **Desapilar** lleva la carta superior de la pila a la serie. Toca la pila o presiona Abajo.
      - Cada jugada cuenta, también las que la serie rechaza.
      - Apilar una carta sobre otra menor la entierra, y pierdes la partida.

      ## Consejos

      - Cada vez que una carta llegue a la serie, mira la pila antes que la fila. La siguiente puede estar esperando ahí.
      - Lee el botón Apilar antes de usarlo. Te avisa cuando vas a enterrar una carta.
      - Fíjate en «Mínimo desde aquí». Baja en uno con cada buena jugada y no cambia cuando desperdicias una.

      ## Otras dos formas de jugar

      En [Dos pilas](stack-pops.html?piles=2) eliges dónde espera cada carta, con un toque o con las teclas 1 y 2, y un descuido deja sin lugar a una carta posterior. Tiene su propio reto diario y su propia racha.

      De las [filas que pueden atascarse](stack-pops.html?seed=daily&rows=any), cerca de la mitad no se pueden ordenar. Ordena la fila o presiona J para decir que no se puede. La lección explica cómo saberlo.`,
    lessonHeading: 'Una lección: por qué media, alta, baja no se puede ordenar',
    lesson: `
      En una pila, la última carta que entra es la primera que sale. [Intenta ordenar la fila **2 3 1**](stack-pops.html?deal=2+3+1&rows=any) con ella.

      | Fila | Pila, de abajo arriba | Qué puedes hacer |
      |---|---|---|
      | 2 3 1 | vacía | La serie pide el 1, así que hay que apilar el 2. |
      | 3 1 | 2 | La serie sigue pidiendo el 1, así que también hay que apilar el 3. |
      | 1 | 2 3 | Enviar el 1. |
      | vacía | 2 3 | La serie pide el 2, pero solo se puede desapilar el 3. No hay salida. |

      Ninguna jugada fue una elección, así que el ingenio no ayuda. La misma trampa aparece en cualquier fila que tenga una carta media, luego una más alta y luego una más baja, aunque haya otras entre ellas. La media tiene que esperar a la baja en la pila. La alta también tiene que esperar y, como llega después, queda encima de la carta que debe salir primero.

      Esa es la única trampa. Supón que juegas de inmediato cada carta que pide la serie y aun así tienes que enterrar una. La que entierras es la media, la que apilas es la alta, y la que la serie espera, todavía en la fila, es la baja. Por tanto, una fila se puede ordenar si y solo si no tiene tres cartas así. Se dice que evita el patrón 231.

      ### Para la clase

      1. Escribe los seis órdenes de tres cartas. ¿Cuántos se pueden ordenar?
      2. De las filas **4 1 3 2 5** y **3 1 4 5 2**, solo una se puede ordenar. Encuentra la trampa en una y [juega la otra](stack-pops.html?deal=4+1+3+2+5).
      3. ¿Dónde deben estar las cartas menores que la primera? Úsalo para contar las filas de cuatro cartas que se pueden ordenar.`,
    answersHeading: 'Respuestas',
    answers: `
      1. Cinco: todos menos 2 3 1.
      2. La primera fila se puede ordenar. La segunda tiene tres trampas, y sirve cualquiera: 3, 4, 2; o 3, 5, 2; o 4, 5, 2.
      3. Todas las cartas menores deben ir justo después de la primera, lo que deja dos filas más cortas por ordenar: 5 + 2 + 2 + 5 son 14. La sucesión sigue con 42, 132, 429: son los números de Catalan.`,
    questions: [
      [
        '¿Se pueden ganar todos los repartos?',
        'Sí. Cada fila se crea jugando al revés una serie terminada, así que siempre hay forma de ordenarla. Una fila que puede atascarse se gana ordenándola o diciendo, con razón, que no se puede.',
      ],
      [
        '¿Qué es el par y cuántas jugadas tengo?',
        'El par es el mínimo de jugadas con el que se puede ganar: una por cada carta y otra por cada carta que hay que apilar. Tienes el par más tres.',
      ],
      [
        '¿Cuándo envío y cuándo apilo?',
        'Envía cuando la primera carta sea la que pide la serie. Desapila cuando lo sea la carta superior de la pila. Apila solo cuando no lo sea ninguna.',
      ],
      [
        '¿Por qué perdí?',
        'O apilaste una carta sobre otra menor, o gastaste tus jugadas en intentos rechazados y en apilar sin necesidad. Con dos pilas, apilar también puede dejar sin lugar a una carta posterior. Repasar muestra en qué jugada ocurrió. En el reto diario, Repasar aparece cuando lo resuelves o te rindes.',
      ],
      ['¿Importan los palos?', 'No. Todas las cartas son de corazones y solo cuenta su número.'],
    ],
  },

  results: {
    heading: 'Tus resultados',
    description: 'Tus rachas y resultados de Topcard, guardados en este dispositivo.',
    lead: 'Las cifras cuentan una vez el reto de cada día. La racha son los días seguidos en que resolviste el reto del día.',
    moveHeading: 'Llévalos a otro dispositivo',
    move: 'Tus rachas, resultados y partidas sin terminar solo se guardan en este navegador. El archivo exportado lo contiene todo y, al importarlo, se suma a lo que ya hay.',
    safari:
      'Safari puede borrar los datos de un sitio si no lo visitas durante una semana. Para conservar tus resultados, agrega Topcard a la pantalla de inicio o al Dock, o expórtalos de vez en cuando. La aplicación instalada empieza vacía, así que exporta aquí e importa allí.',
    export: 'Exportar resultados',
    import: 'Importar resultados',
    backupHeading: 'Tengo un respaldo de una versión anterior',
    backup: 'Pega aquí el respaldo',
    restore: 'Importar el respaldo',
  },

  script: {
    ladder: 'Escalera de cartas',
    pops: 'Apila y desapila',
    twoPiles: 'Dos pilas',
    ladderText: 'Reúne cinco columnas en una.',
    popsText: 'Ordena una fila con una pila. Para calentar.',
    twoPilesText: 'Aquí sí importa qué pila eliges.',
    separator: ', ',

    solved: 'Resuelto',
    unsolved: 'Sin resolver',
    underWay: 'Empezado',
    streak: { one: 'Racha de {count} día', other: 'Racha de {count} días' },
    noStreak: 'Empieza una racha',
    calendar: 'Calendario',

    mode: 'Modo de juego',
    today: 'Hoy',
    freePlay: 'Juego libre',
    practice: 'Práctica',
    practiceText: 'En Práctica tienes Deshacer y Pista. Ganar con su ayuda no cuenta como par.',
    todaysDeal: 'Reto de hoy, {date}',
    yesterdaysDeal: 'Reto de ayer, {date}',
    datedDeal: 'Reto del {date}',
    seededDeal: 'Reparto {seed}',
    setDeal: 'Un reparto fijo',
    playToday: 'Jugar el reto de hoy',

    level: 'Nivel',
    levelNumber: 'Nivel {level}',
    nextLevel: 'Siguiente: nivel {level}',
    more: 'Más',

    variant: 'Juego',
    onePile: 'Una pila',
    bothPiles: 'Dos pilas',
    anyRows: 'Puede atascarse',
    proveRows: 'Demuéstralo',
    difficulty: 'Dificultad',
    easy: 'Fácil',
    medium: 'Media',
    hard: 'Difícil',
    cards: { other: '{count} cartas' },
    size: 'Número de cartas',
    budget: { one: 'máximo {count} jugada', other: 'máximo {count} jugadas' },
    noBudget: 'sin límite de jugadas',
    showSolution: 'Mostrar una solución',
    solutionText: 'Si luego ganas este reparto, contará con ayuda.',
    revealWarning: 'Ver una jugada mejor cuenta como ayuda.',

    next: 'Siguiente: {puzzle}',
    rules: 'Reglas, consejos y preguntas',
    unfinished: 'Partidas sin terminar ({count})',
    atMove: '{deal}, en la jugada {count}',
    newDealQuestion: '¿Repartir? Esta queda en Partidas sin terminar.',

    badLink: 'No se pueden usar los ajustes de este enlace',
    setTwice: 'El enlace da dos valores distintos al mismo ajuste.',
    noSolution: 'La solución es secreta',
    noSolutionText:
      'El reto diario guarda su solución hasta que lo resuelves o te rindes. Entonces puedes verla en Repasar.',
    playThis: 'Jugar este reto',
    otherSolution: 'Ver otro reparto resuelto',

    shareDeal: 'Compartir este reparto',
    shareResult: 'Compartir tu resultado',
    shareField: 'Texto para compartir',
    copied: 'Copiado.',
    selected: 'El texto está seleccionado, listo para copiar.',
    sharePlaying: '{puzzle}: el par es {par}. ¿Lo logras?',
    shareAtPar: '{puzzle}: gané en el par, con {moves} jugadas.',
    shareWon: '{puzzle}: gané en {moves} jugadas, par {par}.',
    shareLost: '{puzzle}: este pudo conmigo. El par es {par}.',
    shareJamPlaying: '{puzzle}: ¿se puede ordenar?',
    shareJamWon: '{puzzle}: acerté.',
    shareJamLost: '{puzzle}: este pudo conmigo.',
    assists: { one: 'Con {count} ayuda.', other: 'Con {count} ayudas.' },

    played: 'Jugados',
    daysSolved: 'Resueltos',
    currentStreak: 'Racha',
    bestStreak: 'Mejor racha: {count}',
    freeFigures: 'Otras partidas: {won} de {played} ganadas, {atPar} en el par',
    atPar: 'En el par',
    previousMonth: 'Mes anterior',
    nextMonth: 'Mes siguiente',

    imported: 'Se importó {file}.',
    nothingNew: '{file} no contiene nada nuevo.',
    pasted: '«Respaldo»',
    notImported: 'No se importó {file}. {cause} No cambió nada.',
    tooLarge: 'Es demasiado grande para ser una exportación de Topcard.',
    cutShort: 'No es una exportación de Topcard, o está incompleto.',
    notAnExport: 'No es una exportación de Topcard.',
    tooNew: 'Es de una versión más reciente de Topcard.',
    badResult: 'El resultado {number} está dañado.',
    badDaily: 'El registro diario {number} está dañado.',
    badRound: 'La partida guardada {number} está dañada.',
    noRoom: 'El almacenamiento de este navegador está lleno o bloqueado.',

    unsaved: 'Almacenamiento lleno o bloqueado: tus partidas no se guardan.',
    unreadable: 'No se pudieron leer algunas partidas o resultados. Se dejan como están.',
    close: 'Cerrar',
  },
};
