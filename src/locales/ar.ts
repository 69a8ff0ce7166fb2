// Arabic. Model-translated from the English messages. Numbers stay in the digits that the cards show.
import { registerLocale } from '../elements/game/text/registry.js';
import type { Translation } from '../elements/game/text/words.js';
import { keyNames, pluralIn, rankNames } from './grammar.js';

const plural = pluralIn('ar');
const MOVES = { one: 'نقلة واحدة', two: 'نقلتان', few: '# نقلات', other: '# نقلة' };
const moves = (count: number): string => plural(count, MOVES);
/** After a preposition the dual takes another ending. */
const ofMoves = (count: number): string => plural(count, { ...MOVES, two: 'نقلتين' });

const ar: Translation = {
  common: {
    movesLeftLabel: 'النقلات المتبقية',
    movesMadeLabel: 'النقلات الملعوبة',
    parLabel: 'المعدل',
    movesLeft: ({ count }) => (count ? `بقيت ${moves(count)}.` : 'لم تبقَ نقلات.'),
    movesMade: ({ count }) => (count ? `لُعبت ${moves(count)}.` : 'لم تُلعب أي نقلة.'),
    newDeal: 'توزيع جديد',
    restart: 'إعادة',
    review: 'مراجعة',
    howToPlay: 'طريقة اللعب',
    parRule: 'كل توزيع يمكن الفوز به. المعدل هو أقل عدد من النقلات يكفي للفوز.',
    separator: '، ',
    more: 'المزيد',
    startKeys: 'للعب بالمفاتيح انقر هنا أو انتقل إلى هنا.',
    discardRound: 'هل تتخلى عن نقلاتك من أجل توزيع جديد؟',
    yes: 'نعم',
    keepPlaying: 'متابعة اللعب',

    dealt: 'توزيع جديد.',
    restarted: 'أُعيدت الجولة.',
    won: ({ moves: count, par }) => `فزت في ${ofMoves(count)}! المعدل ${par}.`,
    wonAtPar: ({ moves: count }) => `فزت في ${ofMoves(count)}، على المعدل!`,
    outOfMoves: 'خسرت الجولة: نفدت النقلات.',
    reviewPrompt: 'أو انتقل إلى المراجعة.',

    undo: 'تراجع',
    hint: 'تلميح',
    undone: ({ move }) => `تم التراجع: ${move}.`,
    hintMove: ({ move }) => `تلميح: ${move}.`,
    noHint: 'لا يمكن الفوز من هنا.',
    hintFailed: 'هذه الجولة أعقد من أن يُعطى لها تلميح.',
    assisted: ({ count }) => `عدد المساعدات: ${count}.`,

    reviewLost: ({ number, move, count }) => `خسرت بالنقلة ${number}: ${move}. كان الفوز على بعد ${ofMoves(count)}.`,
    reviewDetour: ({ number, move, count }) =>
      `فاتك المعدل بالنقلة ${number}: ${move}. كان الفوز على بعد ${ofMoves(count)}.`,
    reviewAtPar: ({ count }) => `لم تضِع أي نقلة. أقصر طريق ${moves(count)}.`,
    solution: ({ count }) => `أقصر طريق ${moves(count)}.`,
    reviewStep: ({ number, count, move }) => `الخطوة ${number} من ${count}: ${move}.`,
    reviewWon: 'وهذا هو الفوز.',
    reviewBack: 'الخطوة السابقة',
    reviewForward: 'الخطوة التالية',
    reviewFailed: 'هذه الجولة أعقد من أن تُراجع.',

    keyName: keyNames({ ArrowLeft: 'يسار', ArrowRight: 'يمين', ArrowUp: 'أعلى', ArrowDown: 'أسفل', ' ': 'مسافة' }),
    keyHint: ({ keys, action }) => `${keys}: ${action}.`,
    keyRead: 'قراءة الأوراق',
    keyNewDeal: 'توزيع جديد',
    keyRestart: 'إعادة',
    keyStep: 'التنقل بين الخطوات',
    onceOver: ({ action }) => `${action}، بعد انتهاء الجولة`,

    // The value is isolated, or right-to-left text would show a deal's cards in reverse.
    badSetting: ({ setting, value, cause }) => `لا تصلح القيمة «\u2066${value}\u2069» للإعداد ${setting}. ${cause}`,
    tooLong: ({ most }) => `الحد الأقصى لعدد الأحرف ${most}.`,
    outOfRange: ({ least, most }) => `استخدم عددًا صحيحًا من ${least} إلى ${most}.`,
    unknownChoice: ({ choices }) => `اختر من: ${choices}.`,
    badBudget: ({ most }) => `استخدم عددًا صحيحًا حتى ${most}، أو par أو par+2 أو none.`,
    tooFewMoves: ({ least }) => `لا يمكن الفوز بأقل من ${ofMoves(least)}.`,
    unknownCard: ({ card }) => `لا توجد في هذه اللعبة ورقة ${card}.`,
    cardCount: ({ least, most }) => `يجب أن يكون عدد الأوراق من ${least} إلى ${most}.`,
  },

  ladder: {
    title: 'سلّم الورق',
    goal: 'اجمع كل الأوراق في عمود واحد، كل ورقة فوق ورقة أكبر أو أصغر منها بواحد.',
    rules:
      'انقر ورقة عليا أو اسحبها إلى ورقة أكبر أو أصغر منها بواحد. لا أهمية لنوع الورقة، والآس والملك ليسا متجاورين، ' +
      'والعمود الفارغ يبقى فارغًا. وضع الورقة وحده يكلّف نقلة. تخسر إذا تعذّر نقل أي ورقة أو نفدت النقلات.',
    tip: 'نصيحة: اختر العمود الفائز أولًا. نادرًا ما يكون هو الأطول.',
    rank: rankNames('آس', 'ولد', 'ملكة', 'ملك'),
    columnsLabel: 'الأعمدة الباقية',
    columnsInPlay: ({ count }) => `بقي ${plural(count, { one: 'عمود واحد', two: 'عمودان', other: '# أعمدة' })}.`,
    column: ({ column, card, count }) =>
      `العمود ${column}: ${card}، ${plural(count, { one: 'ورقة واحدة', two: 'ورقتان', few: '# أوراق', other: '# ورقة' })}`,
    emptyColumn: ({ column }) => `العمود ${column} فارغ.`,
    lifted: 'مرفوعة',
    takesIt: 'يقبلها',
    under: ({ cards }) => `فوق ${cards}`,
    columnCards: ({ column, cards }) => `العمود ${column}: ${cards}.`,
    topCards: ({ cards }) => `الأوراق العليا: ${cards}.`,

    chooseCard: 'اختر ورقة عليا لتنقلها.',
    liftedCard: ({ card, columns, count }) =>
      `رفعت ${card}. ${plural(count, { one: 'يقبلها العمود', two: 'يقبلها العمودان', other: 'تقبلها الأعمدة' })} ${columns}.`,
    noTarget: ({ card }) => `رفعت ${card}. لا يقبلها أي عمود.`,
    putBack: ({ card }) => `أعدت ${card}.`,
    goesOn: ({ card, onto }) => `توضع ورقة ${card} فوق ${onto.join(' أو ')}.`,
    staysEmpty: 'العمود الفارغ لا يقبل أي ورقة.',
    placed: ({ card, onto }) => `${card} فوق ${onto}.`,
    uncovered: ({ column, card }) => `في العمود ${column} الآن ${card}.`,
    move: ({ card, from, onto, to }) => `${card} من العمود ${from} فوق ${onto} في العمود ${to}`,
    noLegalMove: 'خسرت الجولة: لا يمكن نقل أي ورقة.',

    keyCursor: 'اختيار عمود',
    keyEnds: 'العمود الأول أو الأخير',
    keySelect: 'رفع ورقة أو وضعها',
    keyTargets: 'الانتقال إلى عمود يقبل الورقة المرفوعة',
    keyColumns: 'الرفع أو الوضع في ذلك العمود',
    keyCancel: 'إعادة الورقة',

    columnCount: ({ least, most }) => `يجب أن يكون عدد الأعمدة من ${least} إلى ${most}، تفصل بينها |.`,
    rankCount: ({ card, most }) => `الحد الأقصى لتكرار ${card} هو ${most}.`,
    alreadyWon: 'هذا التوزيع فائز أصلًا.',
    unwinnable: 'لا يمكن الفوز به.',
    tooTangled: 'إنه أعقد من أن يُثبت إمكان الفوز به.',
  },

  pops: {
    title: 'كدّس واسحب',
    goal: 'رتّب الصف في السلسلة بدءًا من 1. كدّس الأوراق في الكومة، لكن ليس فوق ورقة أصغر.',
    rules:
      'انقر الورقة الأولى لإرسالها إلى السلسلة، أو «كدّس» لوضعها في الكومة. انقر الكومة لسحب ورقتها العليا إلى ' +
      'السلسلة. لا تقبل السلسلة إلا الورقة المطلوبة. تكديس ورقة فوق أصغر منها يدفنها فتخسر الجولة. ' +
      'كل نقلة تُحسب، حتى المرفوضة.',
    shortestLabel: 'الأقصر من هنا',
    shortest: ({ count }) => `الأقصر من هنا: ${count}.`,
    row: 'الصف',
    pile: 'الكومة',
    run: 'السلسلة',
    send: 'أرسل',
    push: 'كدّس',
    pop: 'اسحب',
    wanted: 'المطلوبة',
    sendCard: ({ card }) => `أرسل ${card}`,
    pushCard: ({ card }) => `كدّس ${card}`,
    popCard: ({ card }) => `اسحب ${card}`,
    pushBuries: ({ card, buried }) => `كدّس ${card}: هذا يدفن ${buried} وينهي الجولة`,

    rowFront: ({ card }) => `الصف: ${card}، الأولى`,
    rowCard: ({ card }) => `الصف: ${card}`,
    pileTop: ({ card }) => `الكومة: ${card}، في الأعلى`,
    pileBuried: ({ card }) => `الكومة: ${card}، مغطاة`,
    placeFilled: ({ card }) => `السلسلة: ${card}، مشغول`,
    placeOpen: ({ card }) => `السلسلة: ${card}، فارغ، مطلوب الآن`,
    placeWaiting: ({ card }) => `السلسلة: ${card}، فارغ`,
    rowCards: ({ cards }) => `الصف: ${cards}.`,
    pileCards: ({ cards }) => `الكومة من الأعلى: ${cards}.`,
    rowEmpty: 'الصف فارغ.',
    pileEmpty: 'الكومة فارغة.',
    runWants: ({ card }) => `السلسلة تطلب ${card}.`,

    sent: ({ card }) => `أرسلت ${card}.`,
    pushed: ({ card }) => `كدّست ${card}.`,
    popped: ({ card }) => `سحبت ${card}.`,
    notWanted: ({ card, wanted }) => `السلسلة تطلب ${wanted} لا ${card}.`,
    nextCard: ({ card }) => `التالية ${card}.`,
    wouldBury: ({ buried }) => `التكديس يدفن ${buried}.`,
    outOfReach: 'النقلات المتبقية لا تكفي للفوز.',
    buried: ({ card, under }) => `خسرت الجولة: دُفنت ${card} تحت ${under}.`,

    twoPiles: 'اختر كومة عند كل تكديس. إن لم يبقَ مكان لورقة لاحقة خسرت الجولة.',
    onPile: ({ pile, text }) => `الكومة ${pile}: ${text}`,
    pileFromTop: ({ pile, cards }) => (cards ? `الكومة ${pile} من الأعلى: ${cards}.` : `الكومة ${pile} فارغة.`),
    noRoom: ({ card }) => `خسرت الجولة: لا مكان للورقة ${card} في أي كومة.`,
    jamGoal: 'رتّب الصف في السلسلة بدءًا من 1، أو قل إنه لا يُرتَّب.',
    jamRule: 'الصف الذي فيه ورقة وسطى ثم كبرى ثم صغرى لا يُرتَّب. قل ذلك مبكرًا لتفوز.',
    jam: 'لا يُرتَّب',
    jammed: ({ middle, high, low }) => `تأتي ${middle}، ${high}، ${low} بترتيب وسطى، كبرى، صغرى.`,
    wrongJam: 'خسرت الجولة: يمكن ترتيبه.',

    keySend: 'إرسال',
    keyPush: 'تكديس',
    keyPop: 'سحب',
    keyCursor: 'قراءة الأوراق واحدة واحدة',

    unwinnable: 'لا يمكن الفوز به.',
    notTogether: ({ other }) => `لا يُستخدم مع \u2066${other}\u2069.`,
    missingCard: ({ card, count }) => `استخدم كل عدد من 1 إلى ${count} مرة واحدة: ينقص ${card}.`,
    unsortable: ({ middle, high, low }) => `لا يمكن الفوز: تأتي ${middle}، ${high}، ${low} بترتيب وسطى، كبرى، صغرى.`,
  },
  wrapper: {
    tryOf: ({ number, count }) => `المحاولة ${number} من ${count}`,
    tryNumber: ({ number }) => `المحاولة ${number}`,
    triesLeft: ({ count }) =>
      plural(count, { one: 'بقيت محاولة واحدة.', two: 'بقيت محاولتان.', other: 'بقيت # محاولات.' }),
    giveUp: 'استسلام',
    giveUpQuestion: 'أتستسلم في هذا اللغز؟',
    lastTryQuestion: 'هذا ينهي محاولتك الأخيرة. أتعيد؟',
    solvedOnTry: ({ number }) => `حُلّ في المحاولة ${number}`,
    outOfTries: 'نفدت المحاولات',
    gaveUp: 'تم الاستسلام',
    practice: 'تدريب',
    close: 'إغلاق',
    copied: 'نُسخ',
    copyByHand: 'انسخ هذا النص',
    unsaved: 'هذا المتصفح لا يحفظ لعبك. يمكنك المتابعة.',

    badTries: ({ most }) => `استخدم عددًا صحيحًا من 1 إلى ${most}، أو none.`,
    noGame: ({ tag }) => `ضع لعبة داخل <${tag}>.`,
    notInside: ({ tag }) => `لا ينطبق داخل <${tag}>.`,
  },
  daily: {
    today: 'اليوم',
    pastDays: 'الأيام السابقة',
    monthBefore: 'الشهر السابق',
    monthAfter: 'الشهر التالي',
    daySolved: ({ date }) => `${date}، محلول`,
    dayUnsolved: ({ date }) => `${date}، غير محلول`,
    yourResult: 'نتيجتك',
    share: 'مشاركة',
    scoreAtPar: ({ moves: count }) => `${moves(count)}، على المعدل.`,
    score: ({ moves: count, par }) => `${moves(count)}، والمعدل ${par}.`,
    nextIn: ({ time }) => `اللغز التالي بعد ${time}.`,
    newDay: 'لغز اليوم جاهز.',
    streak: 'السلسلة',
    bestStreak: 'أطول سلسلة',
    solved: 'المحلولة',
    atPar: 'على المعدل',

    unknownZone: 'استخدم منطقة زمنية مثل Africa/Cairo.',
    badDate: 'اكتب السنة ثم الشهر ثم اليوم، مثل 2026-12-25.',
    badLink: 'استخدم عنوان ويب.',
    futureDay: ({ today }) => `استخدم تاريخًا لا يتجاوز ${today}.`,
  },
  lesson: {
    gameOf: ({ number, count }) => `اللعبة ${number} من ${count}`,
    previous: 'اللعبة السابقة',
    next: 'اللعبة التالية',
    summary: 'الملخّص',
    score: ({ solved, total }) => `حُلّ ${solved} من ${total}`,
    toDo: 'لم تكتمل',
    handIn: 'رابط التسليم',
    copyLink: 'نسخ الرابط',
    proof: 'أرسله إلى معلّمك. إنه يثبت أن هذه النقلات تفوز، لا مَن وجدها.',

    student: 'الاسم:',
    worksheet: 'اكتب نقلاتك على الأسطر. الورقة ذات الحافة السميكة يمكن نقلها أولًا.',
    piles: ({ count }) => `عدد الأكوام: ${count}`,
    mayBeImpossible: 'إن تعذّر ذلك فاذكر السبب.',

    inGame: ({ number, cause }) => `اللعبة ${number}: ${cause}`,
    notFixed: 'استخدم deal أو seed ثابتًا.',
    tooManyGames: ({ most }) => `استخدم ${most} لعبة على الأكثر.`,
    badHandIn: 'استخدم عنوان ويب كاملًا.',
  },
};

registerLocale('ar', ar);
export default ar;
