// Japanese, which has one plural form. Model-translated from the English messages.
import { registerLocale } from '../elements/game/text/registry.js';
import type { Locale } from '../elements/game/text/words.js';
import { keyNames, rankNames } from './grammar.js';

const ja: Locale = {
  common: {
    movesLeftLabel: '残り手数',
    movesMadeLabel: '手数',
    parLabel: 'パー',
    movesLeft: ({ count }) => `残り${count}手。`,
    movesMade: ({ count }) => `現在${count}手。`,
    newDeal: '配り直す',
    restart: 'やり直す',
    review: '振り返る',
    howToPlay: '遊び方',
    parRule: 'どの配り方でも必ずクリアできます。パーはクリアに必要な最少の手数です。',
    separator: '、',
    more: 'その他',
    startKeys: 'キーで遊ぶにはクリックかTab。',
    discardRound: 'ここまでの手を捨てて配り直しますか？',
    yes: 'はい',
    keepPlaying: '続ける',

    dealt: '配り直しました。',
    restarted: '最初に戻しました。',
    won: ({ moves, par }) => `${moves}手でクリア！パーは${par}手です。`,
    wonAtPar: ({ moves }) => `${moves}手、パーでクリア！`,
    outOfMoves: '失敗：手数がなくなりました。',
    reviewPrompt: 'Tabで「振り返る」にも移動できます。',

    reviewLost: ({ number, move, count }) => `敗因は${number}手目：${move}。あと${count}手でクリアできました。`,
    reviewDetour: ({ number, move, count }) => `${number}手目が遠回り：${move}。あと${count}手でクリアできました。`,
    reviewAtPar: ({ count }) => `むだな手はありません。最短手順は${count}手です。`,
    solution: ({ count }) => `最短手順は${count}手です。`,
    reviewStep: ({ number, count, move }) => `${count}手中${number}手目：${move}。`,
    reviewWon: 'これでクリアです。',
    reviewBack: '1手戻る',
    reviewForward: '1手進む',
    reviewFailed: 'この局面は複雑すぎて振り返れません。',

    keyName: keyNames({ ArrowLeft: '左', ArrowRight: '右', ArrowUp: '上', ArrowDown: '下', ' ': 'スペース' }),
    keyHint: ({ keys, action }) => `${keys}：${action}。`,
    keyRead: '配置を読み上げる',
    keyNewDeal: '配り直す',
    keyRestart: 'やり直す',
    keyStep: '1手ずつ戻る、進む',
    onceOver: ({ action }) => `${action}（終了後）`,

    badSetting: ({ setting, value, cause }) => `設定 ${setting} に「${value}」は使えません。${cause}`,
    tooLong: ({ most }) => `${most}文字以内にしてください。`,
    outOfRange: ({ least, most }) => `${least}から${most}までの整数にしてください。`,
    unknownChoice: ({ choices }) => `次から選んでください：${choices}。`,
    badBudget: ({ most }) => `${most}手以内の整数、par、par+2、none のいずれかにしてください。`,
    tooFewMoves: ({ least }) => `クリアには少なくとも${least}手が必要です。`,
    unknownCard: ({ card }) => `${card}はこのゲームのカードではありません。`,
    cardCount: ({ least, most }) => `カードは${least}枚から${most}枚にしてください。`,
  },

  ladder: {
    title: 'カードラダー',
    goal: '数が1つ違うカードの上に重ねて、すべてを1列にまとめましょう。',
    rules:
      '一番上のカードをクリックかドラッグして、数が1つ大きいか小さいカードの上に重ねます。マークは関係なく、' +
      'エースとキングはつながらず、空いた列には置けません。手数が減るのはカードを置いたときだけです。' +
      '動かせるカードか手数がなくなると失敗です。',
    tip: 'コツ：最後に残す列を先に決めましょう。一番高い列とは限らず、むしろまれです。',
    rank: rankNames('エース', 'ジャック', 'クイーン', 'キング'),
    columnsLabel: '残りの列',
    columnsInPlay: ({ count }) => `残り${count}列。`,
    column: ({ column, card, count }) => `${column}列目：${card}、${count}枚`,
    emptyColumn: ({ column }) => `${column}列目は空です。`,
    lifted: '選択中',
    takesIt: '置ける',
    under: ({ cards }) => `その下は${cards}`,
    columnCards: ({ column, cards }) => `${column}列目：${cards}。`,
    topCards: ({ cards }) => `一番上のカード：${cards}。`,

    chooseCard: '動かすカードを選んでください。',
    liftedCard: ({ card, columns }) => `${card}を選択。${columns}列目に置けます。`,
    noTarget: ({ card }) => `${card}を選択。置ける列はありません。`,
    putBack: ({ card }) => `${card}を戻しました。`,
    goesOn: ({ card, onto }) => `${card}を置けるのは${onto.join('か')}の上です。`,
    staysEmpty: '空いた列には置けません。',
    placed: ({ card, onto }) => `${card}を${onto}の上へ。`,
    uncovered: ({ column, card }) => `${column}列目は${card}。`,
    move: ({ card, from, onto, to }) => `${from}列目の${card}を${to}列目の${onto}へ`,
    noLegalMove: '失敗：動かせるカードがありません。',

    keyCursor: '列を選ぶ',
    keyEnds: '最初の列、最後の列',
    keySelect: 'カードを選ぶ、置く',
    keyTargets: '選んだカードを置ける列へ移動する',
    keyColumns: 'その列でカードを選ぶ、置く',
    keyCancel: 'カードを戻す',

    columnCount: ({ least, most }) => `| で区切って${least}列から${most}列にしてください。`,
    rankCount: ({ card, most }) => `${card}は${most}枚までです。`,
    alreadyWon: 'すでにクリアした配置です。',
    unwinnable: 'クリアできない配置です。',
    tooTangled: '複雑すぎて、クリアできるか確かめられません。',
  },

  pops: {
    title: 'スタックポップ',
    goal: '列のカードを1から順に台へ並べましょう。山に積めますが、小さい数の上は禁止です。',
    rules:
      '先頭のカードをクリックすると台へ送り、「積む」で山に置きます。山をクリックすると一番上のカードを台へ出します。' +
      '台には次の番号しか置けません。小さい数の上に大きい数を積むと、下のカードが埋まって失敗です。' +
      '置けなかった手も1手に数えます。',
    shortestLabel: 'ここから最短',
    shortest: ({ count }) => `ここから最短${count}手。`,
    row: '列',
    pile: '山',
    run: '台',
    send: '送る',
    push: '積む',
    pop: '出す',
    wanted: '次',
    sendCard: ({ card }) => `${card}を送る`,
    pushCard: ({ card }) => `${card}を積む`,
    popCard: ({ card }) => `${card}を出す`,
    pushBuries: ({ card, buried }) => `${card}を積む：${buried}が埋まって終了します`,

    rowFront: ({ card }) => `列：${card}、先頭`,
    rowCard: ({ card }) => `列：${card}`,
    pileTop: ({ card }) => `山：${card}、一番上`,
    pileBuried: ({ card }) => `山：${card}、下`,
    placeFilled: ({ card }) => `台：${card}、済み`,
    placeOpen: ({ card }) => `台：${card}、空き、次に必要`,
    placeWaiting: ({ card }) => `台：${card}、空き`,
    rowCards: ({ cards }) => `列：${cards}。`,
    pileCards: ({ cards }) => `山は上から：${cards}。`,
    rowEmpty: '列は空です。',
    pileEmpty: '山は空です。',
    runWants: ({ card }) => `台に次に置くのは${card}です。`,

    sent: ({ card }) => `${card}を送りました。`,
    pushed: ({ card }) => `${card}を積みました。`,
    popped: ({ card }) => `${card}を出しました。`,
    notWanted: ({ card, wanted }) => `次に置くのは${card}ではなく${wanted}です。`,
    nextCard: ({ card }) => `先頭は${card}。`,
    wouldBury: ({ buried }) => `積むと${buried}が埋まります。`,
    outOfReach: '残りの手数ではクリアできません。',
    buried: ({ card, under }) => `失敗：${card}が${under}の下に埋まりました。`,

    keySend: '送る',
    keyPush: '積む',
    keyPop: '出す',
    keyCursor: '1枚ずつ読み上げる',

    missingCard: ({ card, count }) => `1から${count}までを1回ずつ使ってください。${card}がありません。`,
    unsortable: ({ middle, high, low }) => `${middle}、${high}、${low}が中、大、小の順なので、クリアできません。`,
  },
};

registerLocale('ja', ja);
export default ja;
