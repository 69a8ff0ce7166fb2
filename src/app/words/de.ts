// German. Model-translated from `en.ts`.
import type { Words } from './en.js';

export const de: Words = {
  language: {
    name: 'Deutsch',
    direction: 'ltr',
    locale: 'de_DE',
    offer: 'Auf Deutsch spielen',
    decline: 'Nein, danke',
  },

  header: {
    site: 'Website',
    menu: 'Menü',
    language: 'Sprache',
    puzzles: 'Rätsel',
    results: 'Ergebnisse',
    builder: 'Für deine Website',
    teach: 'Für Lehrkräfte',
    manual: 'Handbuch',
    picture: 'Spielkarten, offen auf einem Tisch.',
  },

  home: {
    title: 'Topcard: jeden Tag drei Kartenrätsel',
    description:
      'Jeden Tag drei kleine Kartenrätsel. Alle Karten liegen offen, und jede Auslage ist lösbar. Kostenlos und ohne Konto.',
    heading: 'Heutige Rätsel',
    promise: 'Alle Karten liegen offen, und jede Auslage ist lösbar.',
    more: 'Mehr mit Topcard',
    builder: 'Auf deine Website holen',
    builderText: 'Als Code, Download oder WordPress-Plugin. Auf Englisch.',
    teach: 'Als Hausaufgabe stellen',
    teachText: 'Links, Arbeitsblätter und Auswertung, ohne Konten. Auf Englisch.',
    manual: 'Damit entwickeln',
    manualText: 'Web Components mit Beispielen zum Ausprobieren. Auf Englisch.',
  },

  play: {
    needsScript: 'Die Rätsel brauchen JavaScript. Schalte es für diese Website ein.',
    questionsHeading: 'Fragen',
    questions: [
      [
        'Warum sind manche Tage schwerer?',
        'Kartenleiter und Zwei Stapel haben sieben Stufen. Das Tagesrätsel hat montags Stufe 1, steigt bis Stufe 7 am Sonntag und ist für alle gleich. Im freien Spiel kannst du jederzeit jede Stufe wählen.',
      ],
      [
        'Geht es um Geld oder Wetten?',
        'Nein. Es gibt keinen Einsatz, keine Preise, keine Werbung, kein Konto und keine Uhr. Die Karten sind nur eine handliche Art, Zahlen zu zeigen.',
      ],
      [
        'Wie funktioniert die Serie?',
        'Löse das Rätsel des Tages, und deine Serie wächst um einen Tag. Eine Runde, die du vor Mitternacht beginnst, zählt auch, wenn du sie am nächsten Tag beendest. Verpasste Tage kannst du nachholen, aber sie reparieren keine Serie.',
      ],
      [
        'Kann ich mit einem Screenreader spielen?',
        'Ja. Geh mit Tab zum Spielfeld, dann hörst du das Ziel und die Tasten. L liest jederzeit die ganze Auslage vor, ohne einen Zug zu kosten, und jeder Zug wird angesagt. Das Spiel wird mit Orca getestet. Es ist auch für NVDA, JAWS, VoiceOver und TalkBack gebaut, wurde damit aber nicht ausprobiert.',
      ],
      [
        'Funktioniert es offline?',
        'Ja, nach dem ersten Besuch, auch das Rätsel von heute: Dein Gerät berechnet es aus dem Datum. Du kannst Topcard auch über das Browsermenü installieren. Deine Runden und Ergebnisse bleiben auf deinem Gerät und werden nirgendwohin gesendet.',
      ],
    ],
  },

  ladder: {
    description:
      'Lege alle Karten in eine Spalte, jede auf eine um eins höhere oder niedrigere. Jeden Tag eine neue Auslage.',
    guide: `
      ## So wird gespielt

      Die Karten liegen offen in fünf Spalten. Sammle sie alle in einer Spalte, bevor deine Züge ausgehen.

      - Nur freie Karten lassen sich bewegen, und jede muss auf einem Nachbarwert landen. Ein Bube braucht zum Beispiel eine freie 10 oder Dame.
      - Tippe auf eine Spalte, um ihre Karte aufzunehmen, und auf eine andere, um sie abzulegen, oder zieh die Karte. Auf der Tastatur nimmst du Links, Rechts und Eingabe oder 1 bis 5.
      - Ass und König sind die beiden Enden der Leiter und keine Nachbarn. Eine leere Spalte bleibt leer.
      - Nur das Ablegen kostet einen Zug. Eine Karte zur Probe aufzunehmen kostet nichts.

      ## Tipps

      - Wähle zuerst die Zielspalte. Ihre unterste Karte bewegt sich nie, und alle anderen müssen auf ihr aufbauen.
      - Suche die höchste und die niedrigste Karte. Beide haben nur auf einer Seite Nachbarn, also plane den Weg hin und zurück.
      - Wenn zwei Karten passen, schau, was jede freilegt. Deine nächste Karte muss frei liegen.
      - Auf Stufe 1 gewinnt eine Spalte in jeder Reihenfolge. Auf Stufe 2 und 3 zählt die Reihenfolge. Ab Stufe 4 reicht eine Spalte nicht: Eine Karte muss erst ausweichen.`,
    questions: [
      [
        'Ist jede Auslage lösbar?',
        'Ja. Jede Auslage entsteht, indem eine fertige Spalte Zug um Zug nach den Regeln abgebaut wird. Es gibt also immer einen Weg zurück.',
      ],
      [
        'Was ist Par, und wie viele Züge habe ich?',
        'Par ist die kleinste Zahl an Zügen, mit der man gewinnen kann. Ein Programm prüft bei jeder Auslage, dass es keinen kürzeren Weg gibt. Du hast Par plus vier: 13 Züge bei zehn Karten.',
      ],
      [
        'Warum habe ich verloren?',
        'Entweder passte keine freie Karte mehr auf eine andere, oder deine Züge waren aufgebraucht. Der Fehler liegt oft einige Züge zurück. Die Analyse zeigt diesen Zug und dann einen Weg zum Sieg. Beim Tagesrätsel gibt es sie, sobald du es gelöst oder aufgegeben hast.',
      ],
      ['Spielen die Farben eine Rolle?', 'Nein. Nur die Werte zählen, Rot darf also auf Rot wie auf Schwarz.'],
    ],
  },

  pops: {
    description:
      'Sortiere eine Kartenreihe mit einem Stapel oder mit zweien. Jeden Tag eine neue Auslage, dazu eine kurze Lektion über Stapel.',
    guide: `
      ## So wird gespielt

      Die Karten kommen ungeordnet in einer Reihe. Die Folge will sie geordnet, ab der 1. Dazwischen hast du einen Stapel.

      - **Legen** bringt die vorderste Karte der Reihe in die Folge. Tippe auf die Karte oder drücke Eingabe.
      - **Stapeln** legt die vorderste Karte auf den Stapel. Tippe auf Stapeln oder drücke Pfeil nach oben.
      - **Holen** bringt die oberste Karte des Stapels in die Folge. Tippe auf den Stapel oder drücke Pfeil nach unten.
      - Jeder Zug zählt, auch einer, den die Folge ablehnt.
      - Stapelst du eine Karte auf eine niedrigere, ist diese begraben und die Runde verloren.

      ## Tipps

      - Schau nach jeder Karte, die in die Folge kommt, erst auf den Stapel und dann auf die Reihe. Die nächste wartet vielleicht schon dort.
      - Lies die Schaltfläche Stapeln, bevor du sie drückst. Sie warnt dich, wenn du eine Karte begraben würdest.
      - Achte auf „Kürzester Weg“. Die Zahl sinkt mit jedem guten Zug um eins und bleibt stehen, wenn du einen verschenkst.

      ## Zwei weitere Spielarten

      Bei [Zwei Stapel](stack-pops.html?piles=2) wählst du per Tippen oder mit den Tasten 1 und 2, wo jede Karte wartet. Eine unbedachte Wahl nimmt einer späteren Karte den Platz. Diese Spielart hat ihr eigenes Tagesrätsel und ihre eigene Serie.

      Von den [Reihen, die klemmen können](stack-pops.html?seed=daily&rows=any), lässt sich etwa die Hälfte nicht sortieren. Sortiere die Reihe, oder sage mit J, dass es nicht geht. Die Lektion zeigt, woran du das erkennst.`,
    lessonHeading: 'Eine Lektion: Warum sich mittel, hoch, niedrig nicht sortieren lässt',
    lesson: `
      Für einen Stapel (Stack) gilt: Die zuletzt abgelegte Karte kommt zuerst heraus. [Versuche, damit die Reihe **2 3 1** zu sortieren](stack-pops.html?deal=2+3+1&rows=any).

      | Reihe | Stapel, von unten | Was du tun kannst |
      |---|---|---|
      | 2 3 1 | leer | Die Folge sucht die 1, also muss die 2 auf den Stapel. |
      | 3 1 | 2 | Die Folge sucht noch immer die 1, also muss auch die 3 auf den Stapel. |
      | 1 | 2 3 | Die 1 legen. |
      | leer | 2 3 | Die Folge sucht die 2, aber holen kannst du nur die 3. Du steckst fest. |

      Bei keinem Zug gab es eine Wahl, also hilft auch keine List. Dieselbe Falle schnappt in jeder Reihe zu, in der auf eine mittlere Karte eine höhere und dann eine niedrigere folgt, auch mit anderen Karten dazwischen. Die mittlere muss auf dem Stapel auf die niedrige warten. Die hohe muss ebenfalls warten, und weil sie später kommt, landet sie über der Karte, die zuerst heraus muss.

      Das ist die einzige Falle. Angenommen, du spielst jede gesuchte Karte sofort und musst trotzdem eine begraben. Dann ist die begrabene Karte die mittlere, die gestapelte die hohe und die gesuchte, die noch in der Reihe liegt, die niedrige. Eine Reihe lässt sich also genau dann sortieren, wenn sie keine drei solchen Karten enthält. Man sagt, sie vermeidet das Muster 231.

      ### Für den Unterricht

      1. Schreibe die sechs Reihenfolgen von drei Karten auf. Wie viele lassen sich sortieren?
      2. Von **4 1 3 2 5** und **3 1 4 5 2** lässt sich eine Reihe sortieren. Finde in der einen die Falle und [spiele die andere](stack-pops.html?deal=4+1+3+2+5).
      3. Wo müssen die Karten liegen, die niedriger als die vorderste sind? Zähle damit die sortierbaren Reihen aus vier Karten.`,
    answersHeading: 'Lösungen',
    answers: `
      1. Fünf: alle außer 2 3 1.
      2. Die erste Reihe lässt sich sortieren. Die zweite hat drei Fallen, und eine genügt: 3, 4, 2 oder 3, 5, 2 oder 4, 5, 2.
      3. Alle niedrigeren Karten müssen direkt auf die vorderste folgen. So bleiben zwei kürzere Reihen zu sortieren: 5 + 2 + 2 + 5 ergibt 14. Weiter geht es mit 42, 132, 429. Das sind die Catalan-Zahlen.`,
    questions: [
      [
        'Ist jede Auslage lösbar?',
        'Ja. Jede Reihe entsteht, indem eine fertige Folge rückwärts gespielt wird, und lässt sich deshalb sortieren. Eine Reihe, die klemmen kann, gewinnst du, indem du sie sortierst oder zu Recht sagst, dass es nicht geht.',
      ],
      [
        'Was ist Par, und wie viele Züge habe ich?',
        'Par ist die kleinste Zahl an Zügen, mit der man gewinnen kann: einer für jede Karte und ein weiterer für jede Karte, die auf den Stapel muss. Du hast Par plus drei.',
      ],
      [
        'Wann soll ich legen, wann stapeln?',
        'Lege, wenn die vorderste Karte die gesuchte ist. Hole, wenn es die oberste Karte des Stapels ist. Staple nur, wenn es keine von beiden ist.',
      ],
      [
        'Warum habe ich verloren?',
        'Entweder hast du eine Karte auf eine niedrigere gestapelt, oder abgelehnte Züge und unnötiges Stapeln haben deine Züge aufgebraucht. Mit zwei Stapeln kannst du auch einer späteren Karte den Platz nehmen. Die Analyse zeigt den Zug, bei dem es passiert ist. Beim Tagesrätsel gibt es sie, sobald du es gelöst oder aufgegeben hast.',
      ],
      ['Spielen die Farben eine Rolle?', 'Nein. Alle Karten sind Herz, und nur ihre Zahl zählt.'],
    ],
  },

  results: {
    heading: 'Deine Ergebnisse',
    description: 'Deine Serien und Ergebnisse bei Topcard, gespeichert auf diesem Gerät.',
    lead: 'Jedes Tagesrätsel zählt einmal. Eine Serie sind die Tage in Folge, an denen du das Rätsel des Tages gelöst hast.',
    moveHeading: 'Auf ein anderes Gerät mitnehmen',
    move: 'Deine Serien, Ergebnisse und offenen Runden werden nur in diesem Browser gespeichert. Die exportierte Datei enthält sie alle, und ein Import fügt sie zu den vorhandenen hinzu.',
    safari:
      'Safari kann die Daten einer Website löschen, wenn du sie eine Woche lang nicht besuchst. Um deine Ergebnisse zu behalten, füge Topcard zum Home-Bildschirm oder Dock hinzu oder exportiere sie ab und zu. Die installierte App beginnt leer, also exportiere hier und importiere dort.',
    export: 'Ergebnisse exportieren',
    import: 'Ergebnisse importieren',
    backupHeading: 'Ich habe einen Sicherungstext aus einer früheren Version',
    backup: 'Füge die Sicherung hier ein',
    restore: 'Sicherung importieren',
  },

  script: {
    ladder: 'Kartenleiter',
    pops: 'Stapelsprung',
    twoPiles: 'Zwei Stapel',
    ladderText: 'Mach aus fünf Spalten eine.',
    popsText: 'Sortiere eine Reihe mit einem Stapel. Zum Aufwärmen.',
    twoPilesText: 'Hier zählt, welchen Stapel du wählst.',
    separator: ', ',

    solved: 'Gelöst',
    unsolved: 'Nicht gelöst',
    underWay: 'Begonnen',
    streak: { one: 'Serie: {count} Tag', other: 'Serie: {count} Tage' },
    noStreak: 'Starte eine Serie',
    calendar: 'Kalender',

    mode: 'Spielmodus',
    today: 'Heute',
    freePlay: 'Freies Spiel',
    practice: 'Übung',
    practiceText: 'In der Übung gibt es Rückgängig und Tipp. Ein Sieg mit ihrer Hilfe zählt nicht als Par.',
    todaysDeal: 'Heute, {date}',
    yesterdaysDeal: 'Gestern, {date}',
    datedDeal: 'Rätsel vom {date}',
    seededDeal: 'Auslage {seed}',
    setDeal: 'Eine feste Auslage',
    playToday: 'Heutiges Rätsel spielen',

    level: 'Stufe',
    levelNumber: 'Stufe {level}',
    nextLevel: 'Weiter: Stufe {level}',
    more: 'Mehr',

    variant: 'Spielart',
    onePile: 'Ein Stapel',
    bothPiles: 'Zwei Stapel',
    anyRows: 'Kann klemmen',
    proveRows: 'Beweisen',
    difficulty: 'Schwierigkeit',
    easy: 'Leicht',
    medium: 'Mittel',
    hard: 'Schwer',
    cards: { other: '{count} Karten' },
    size: 'Anzahl der Karten',
    budget: { one: 'höchstens {count} Zug', other: 'höchstens {count} Züge' },
    noBudget: 'beliebig viele Züge',
    showSolution: 'Eine Lösung zeigen',
    solutionText: 'Ein Sieg bei dieser Auslage gilt dann als Sieg mit Hilfe.',
    revealWarning: 'Einen besseren Zug zu sehen zählt als Hilfe.',

    next: 'Weiter: {puzzle}',
    rules: 'Regeln, Tipps und Fragen',
    unfinished: 'Offene Runden ({count})',
    atMove: '{deal}, bei Zug {count}',
    newDealQuestion: 'Neu geben? Diese Runde bleibt unter „Offene Runden“.',

    badLink: 'Die Einstellungen in diesem Link sind ungültig',
    setTwice: 'Der Link gibt derselben Einstellung zwei verschiedene Werte.',
    noSolution: 'Hier wird nichts verraten',
    noSolutionText:
      'Ein Tagesrätsel behält seine Lösung für sich, bis du es gelöst oder aufgegeben hast. Dann zeigt sie die Analyse.',
    playThis: 'Dieses Rätsel spielen',
    otherSolution: 'Lösung einer anderen Auslage ansehen',

    shareDeal: 'Diese Auslage teilen',
    shareResult: 'Dein Ergebnis teilen',
    shareField: 'Text zum Teilen',
    copied: 'Kopiert.',
    selected: 'Der Text ist markiert und kann kopiert werden.',
    sharePlaying: '{puzzle}: Par ist {par}. Schaffst du das?',
    shareAtPar: '{puzzle}: mit Par gewonnen, in {moves} Zügen.',
    shareWon: '{puzzle}: in {moves} Zügen gewonnen, Par {par}.',
    shareLost: '{puzzle}: Daran bin ich gescheitert. Par ist {par}.',
    shareJamPlaying: '{puzzle}: Lässt sich das sortieren?',
    shareJamWon: '{puzzle}: Ich lag richtig.',
    shareJamLost: '{puzzle}: Daran bin ich gescheitert.',
    assists: { one: 'Mit {count} Hilfe.', other: 'Mit {count} Hilfen.' },

    played: 'Gespielt',
    daysSolved: 'Gelöst',
    currentStreak: 'Serie',
    bestStreak: 'Beste Serie: {count}',
    freeFigures: 'Weitere Runden: {played} gespielt, {won} gewonnen, {atPar} mit Par',
    atPar: 'Mit Par',
    previousMonth: 'Voriger Monat',
    nextMonth: 'Nächster Monat',

    imported: '{file} wurde importiert.',
    nothingNew: '{file} enthält nichts Neues.',
    pasted: '„Sicherung“',
    notImported: '{file} wurde nicht importiert. {cause} Es wurde nichts geändert.',
    tooLarge: 'Die Datei ist viel zu groß für einen Topcard-Export.',
    cutShort: 'Die Datei ist kein Topcard-Export oder unvollständig.',
    notAnExport: 'Die Datei ist kein Topcard-Export.',
    tooNew: 'Die Datei stammt aus einer neueren Version von Topcard.',
    badResult: 'Ergebnis {number} ist beschädigt.',
    badDaily: 'Tageseintrag {number} ist beschädigt.',
    badRound: 'Gespeicherte Runde {number} ist beschädigt.',
    noRoom: 'Der Speicher dieses Browsers ist voll oder gesperrt.',

    unsaved: 'Der Browserspeicher ist voll oder gesperrt. Dein Spiel wird nicht gespeichert.',
    unreadable: 'Einige Runden oder Ergebnisse sind nicht lesbar. Sie bleiben unverändert.',
    close: 'Schließen',
  },
};
