// What a student reads round a lesson, on its link's page and in a SCORM package. All but the English are
// model-translated.
import { type Language, type Say, shownLanguage, type Translation, wording } from '../shared/wording.js';

const en = {
  whoIsWorking: 'Who is doing this lesson?',
  returning: 'Have you been here before? Choose your name.',
  yourName: 'Your name',
  start: 'Start',
  nameHelp: 'Type the name that your teacher knows you by. It goes on the work that you hand in.',
  ownDeals: 'Your deals depend on your name, so type it in the same way every time.',
  needsName: 'Type your name first, so that your teacher knows whose work this is.',
  nameTaken: 'There is already work here under this name. If it is yours, choose it below. If not, add to your name.',
  earlierWork: 'This browser holds work with no name on it ({solved} of {total} solved). Tick this box if it is yours.',
  changeStudent: 'Change student',
  correctName: 'Correct name',
  save: 'Save',
  correctHelp:
    'Do this only if the work is your own. You keep it, and your teacher also sees the name that you began with.',
  nameInUse: 'Another student has work here under this name. Add something to yours.',
  beganElsewhere: 'If you began on another device, paste your hand-in link in place of your name.',
  notThisLesson: 'That is not a whole hand-in link for this lesson. Copy all of it, or type your name.',
  handInHelp: 'Send it to your teacher. You can also open it on another device, to go on there.',
  areYou: 'Are you {name}?',
  goOn: 'Go on with this work',
  fromHandIn: 'To get your teacher’s notes and corrections, open their link and choose your name.',
  printNote:
    'The worksheet does not print from inside another page. Open the lesson by itself, or ask your teacher for a copy.',

  noCourse: 'No course system was found, so no mark is being sent. You can still play.',
  cannotStart: 'The course system failed to open your work, so no mark is being sent. Reload, or tell your teacher.',
  failed:
    'The course system failed to save your work. Keep this page open, and it will try again. If this message stays, tell your teacher.',
  otherDeals: 'Your saved work does not fit these deals, so the lesson starts afresh. Your best mark stays.',
  offline: 'You are offline, so your mark has not been sent. Keep this page open until you are back online.',
  otherTab:
    'This lesson was opened in another tab, so it has stopped here to protect your mark. Go on there, or reload this page.',
  preview:
    'This is a preview, so it shows a sample deal and records nothing. Start the activity normally to get your own deals and a mark.',
  longGap:
    'This page was left for a long time, so it has stopped sending, to protect your mark. Your work is kept in this browser. When you are online, reload this page to send it.',
  otherWork:
    'This browser has other work of yours on this lesson ({solved} of {total} solved). It may be from another attempt.',
  useWork: 'Use this work',
  notNow: 'Not now',
  finish: 'Finish',
  finishPrompt: 'Every game is done. Choose Finish to hand in your mark.',
  finished: 'Your mark has been handed in. You can leave this page.',
};

const es: Translation<typeof en> = {
  whoIsWorking: '¿Quién hace esta lección?',
  returning: '¿Ya has estado aquí? Elige tu nombre.',
  yourName: 'Tu nombre',
  start: 'Empezar',
  nameHelp: 'Escribe el nombre por el que te conoce tu docente. Aparecerá en el trabajo que entregues.',
  ownDeals: 'Tus repartos dependen de tu nombre, así que escríbelo siempre igual.',
  needsName: 'Escribe primero tu nombre, para que tu docente sepa de quién es el trabajo.',
  nameTaken: 'Aquí ya hay un trabajo con este nombre. Si es tuyo, elígelo abajo. Si no, añade algo a tu nombre.',
  earlierWork:
    'Este navegador guarda un trabajo sin nombre (partidas resueltas: {solved} de {total}). Marca esta casilla si es tuyo.',
  changeStudent: 'Cambiar de estudiante',
  correctName: 'Corregir nombre',
  save: 'Guardar',
  correctHelp:
    'Hazlo solo si el trabajo es tuyo. Lo conservas, y tu docente verá también el nombre con el que empezaste.',
  nameInUse: 'Otra persona tiene aquí un trabajo con este nombre. Añade algo al tuyo.',
  beganElsewhere: 'Si empezaste en otro dispositivo, pega tu enlace de entrega en lugar de tu nombre.',
  notThisLesson: 'No es un enlace de entrega completo de esta lección. Cópialo entero o escribe tu nombre.',
  handInHelp: 'Envíalo a tu docente. También puedes abrirlo en otro dispositivo para seguir allí.',
  areYou: '¿Eres {name}?',
  goOn: 'Seguir con este trabajo',
  fromHandIn: 'Para ver las notas y correcciones de tu docente, abre su enlace y elige tu nombre.',
  printNote:
    'La ficha no se imprime desde dentro de otra página. Abre la lección por separado o pide una copia a tu docente.',

  noCourse: 'No se encontró el aula virtual, así que no se envía ninguna nota. Puedes jugar igualmente.',
  cannotStart:
    'El aula virtual no pudo abrir tu trabajo, así que no se envía ninguna nota. Recarga la página o avisa a tu docente.',
  failed:
    'El aula virtual no pudo guardar tu trabajo. Deja esta página abierta y se intentará de nuevo. Si este aviso sigue aquí, díselo a tu docente.',
  otherDeals: 'Tu trabajo guardado no es de estos repartos, así que empiezas de nuevo. Conservas tu mejor nota.',
  offline:
    'No tienes conexión, así que tu nota no se ha enviado. Deja esta página abierta hasta que vuelva la conexión.',
  otherTab:
    'Esta lección se abrió en otra pestaña y aquí se ha detenido para proteger tu nota. Sigue allí o recarga esta página.',
  preview:
    'Esto es una vista previa: muestra un reparto de ejemplo y no guarda nada. Inicia la actividad normalmente para tener tus repartos y una nota.',
  longGap:
    'Esta página lleva mucho tiempo sin usarse y ha dejado de enviar para proteger tu nota. Tu trabajo se guarda en este navegador. Cuando tengas conexión, recarga la página para enviarlo.',
  otherWork:
    'Este navegador guarda otro trabajo tuyo de esta lección (partidas resueltas: {solved} de {total}). Puede ser de otro intento.',
  useWork: 'Usar este trabajo',
  notNow: 'Ahora no',
  finish: 'Terminar',
  finishPrompt: 'Has acabado todas las partidas. Elige Terminar para entregar tu nota.',
  finished: 'Tu nota se ha entregado. Puedes salir de esta página.',
};

const de: Translation<typeof en> = {
  whoIsWorking: 'Wer bearbeitet diese Lektion?',
  returning: 'Warst du schon einmal hier? Wähle deinen Namen.',
  yourName: 'Dein Name',
  start: 'Starten',
  nameHelp: 'Gib den Namen ein, unter dem dich deine Lehrkraft kennt. Er steht auf der Arbeit, die du abgibst.',
  ownDeals: 'Deine Auslagen hängen von deinem Namen ab. Schreib ihn also jedes Mal gleich.',
  needsName: 'Gib zuerst deinen Namen ein, damit deine Lehrkraft weiß, von wem die Arbeit ist.',
  nameTaken:
    'Unter diesem Namen gibt es hier schon eine Arbeit. Ist es deine, wähle sie unten aus. Sonst ergänze deinen Namen.',
  earlierWork:
    'In diesem Browser liegt eine Arbeit ohne Namen ({solved} von {total} gelöst). Setz hier ein Häkchen, wenn es deine ist.',
  changeStudent: 'Person wechseln',
  correctName: 'Name ändern',
  save: 'Speichern',
  correctHelp:
    'Tu das nur, wenn es deine Arbeit ist. Du behältst sie, und deine Lehrkraft sieht auch den Namen, mit dem du begonnen hast.',
  nameInUse: 'Unter diesem Namen hat hier schon jemand anderes gearbeitet. Ergänze deinen Namen.',
  beganElsewhere: 'Hast du auf einem anderen Gerät begonnen, füge statt des Namens deinen Abgabelink ein.',
  notThisLesson: 'Das ist kein vollständiger Abgabelink für diese Lektion. Kopiere ihn ganz oder gib deinen Namen ein.',
  handInHelp: 'Schick ihn deiner Lehrkraft. Du kannst ihn auch auf einem anderen Gerät öffnen und dort weitermachen.',
  areYou: 'Bist du {name}?',
  goOn: 'Mit dieser Arbeit weitermachen',
  fromHandIn:
    'Hinweise und Korrekturen deiner Lehrkraft siehst du, wenn du ihren Link öffnest und deinen Namen wählst.',
  printNote:
    'Das Arbeitsblatt lässt sich nicht aus einer anderen Seite heraus drucken. Öffne die Lektion für sich oder bitte deine Lehrkraft um eine Kopie.',

  noCourse: 'Keine Lernplattform gefunden, daher wird keine Note gesendet. Spielen kannst du trotzdem.',
  cannotStart:
    'Die Lernplattform konnte deine Arbeit nicht öffnen, daher wird keine Note gesendet. Lade die Seite neu oder sag es deiner Lehrkraft.',
  failed:
    'Die Lernplattform konnte nicht speichern. Lass diese Seite offen, dann wird es erneut versucht. Bleibt diese Meldung, sag es deiner Lehrkraft.',
  otherDeals: 'Dein Spielstand passt nicht zu diesen Auslagen, daher beginnst du neu. Deine beste Note bleibt.',
  offline: 'Du bist offline, daher wurde deine Note nicht gesendet. Lass diese Seite offen, bis du wieder online bist.',
  otherTab:
    'Diese Lektion wurde in einem anderen Tab geöffnet und hier angehalten, um deine Note zu schützen. Mach dort weiter oder lade diese Seite neu.',
  preview:
    'Dies ist eine Vorschau: Sie zeigt eine Beispielauslage und speichert nichts. Starte die Aktivität normal, um deine Auslagen und eine Note zu bekommen.',
  longGap:
    'Diese Seite war lange unbenutzt und sendet nichts mehr, um deine Note zu schützen. Deine Arbeit bleibt in diesem Browser. Lade die Seite neu, sobald du online bist, um sie zu senden.',
  otherWork:
    'In diesem Browser liegt eine weitere Arbeit von dir zu dieser Lektion ({solved} von {total} gelöst). Sie kann aus einem anderen Versuch stammen.',
  useWork: 'Diese Arbeit übernehmen',
  notNow: 'Jetzt nicht',
  finish: 'Abschließen',
  finishPrompt: 'Alle Spiele sind beendet. Wähle Abschließen, um deine Note abzugeben.',
  finished: 'Deine Note ist abgegeben. Du kannst diese Seite verlassen.',
};

const ja: Translation<typeof en> = {
  whoIsWorking: 'このレッスンに取り組むのはだれですか？',
  returning: '前に始めた人は、自分の名前を選んでください。',
  yourName: '名前',
  start: '始める',
  nameHelp: '先生にわかる名前を入力してください。提出する内容にこの名前が付きます。',
  ownDeals: '問題は名前で決まるので、毎回同じ書き方で入力してください。',
  needsName: 'だれのものか先生にわかるように、先に名前を入力してください。',
  nameTaken: 'この名前の記録がすでにあります。自分のものなら下から選び、そうでなければ名前に何か書き足してください。',
  earlierWork:
    'このブラウザーに名前のない記録（{total}問中{solved}問クリア）があります。自分のものなら、チェックを入れてください。',
  changeStudent: '別の人に替わる',
  correctName: '名前を直す',
  save: '保存',
  correctHelp: '自分の記録のときだけ直してください。記録はそのまま残り、先生には最初の名前も表示されます。',
  nameInUse: 'この名前では別の人の記録があります。名前に何か書き足してください。',
  beganElsewhere: '別の端末で始めた人は、名前の代わりに提出用リンクを貼り付けてください。',
  notThisLesson:
    'このレッスンの提出用リンクではないか、途中で切れています。全体をコピーするか、名前を入力してください。',
  handInHelp: '先生に送ってください。別の端末で開いて、続きをすることもできます。',
  areYou: '{name}さんですか？',
  goOn: 'この続きをする',
  fromHandIn: '先生のメモや修正を見るには、先生のリンクを開いて自分の名前を選んでください。',
  printNote: 'ほかのページの中からはワークシートを印刷できません。レッスンを単独で開くか、先生からもらってください。',

  noCourse: '学習管理システムが見つからないため、成績は送信されません。そのまま遊べます。',
  cannotStart: '学習管理システムの記録を開けないため、成績は送信されません。再読み込みするか、先生に伝えてください。',
  failed:
    '学習管理システムに保存できませんでした。もう一度試すので、このページを開いたままにしてください。この表示が消えないときは先生に伝えてください。',
  otherDeals: '保存された内容がこの問題と合わないため、最初から始めます。最高点は残ります。',
  offline: 'オフラインのため、成績はまだ送信されていません。接続が戻るまでこのページを開いたままにしてください。',
  otherTab:
    'このレッスンが別のタブで開かれたため、成績を守るためにここでは停止しました。そちらで続けるか、このページを再読み込みしてください。',
  preview:
    'プレビューのため、見本の問題を表示し、何も記録しません。自分の問題を解いて成績を残すには、通常の方法で開始してください。',
  longGap:
    '長い間操作がなかったため、成績を守るために送信を止めました。内容はこのブラウザーに残っています。オンラインのときにこのページを再読み込みすると送信されます。',
  otherWork:
    'このブラウザーに、このレッスンの別の記録（{total}問中{solved}問クリア）があります。別の受験のものかもしれません。',
  useWork: 'この記録を使う',
  notNow: '今は使わない',
  finish: '終了',
  finishPrompt: 'すべてのゲームが終わりました。「終了」を選んで成績を提出してください。',
  finished: '成績を提出しました。このページを閉じてもかまいません。',
};

const ar: Translation<typeof en> = {
  whoIsWorking: 'من يحلّ هذا الدرس؟',
  returning: 'هل كنت هنا من قبل؟ اختر اسمك.',
  yourName: 'اسمك',
  start: 'ابدأ',
  nameHelp: 'اكتب الاسم الذي يعرفك به معلّمك. سيظهر على العمل الذي تسلّمه.',
  ownDeals: 'تعتمد توزيعاتك على اسمك، فاكتبه بالطريقة نفسها في كل مرة.',
  needsName: 'اكتب اسمك أولًا ليعرف معلّمك لمن هذا العمل.',
  nameTaken: 'يوجد هنا عمل بهذا الاسم. إن كان لك فاختره أدناه، وإلا فأضف شيئًا إلى اسمك.',
  earlierWork: 'في هذا المتصفح عمل بلا اسم، حُلّ فيه {solved} من {total}. ضع علامة هنا إن كان لك.',
  changeStudent: 'تغيير الطالب',
  correctName: 'تصحيح الاسم',
  save: 'حفظ',
  correctHelp: 'افعل هذا فقط إن كان العمل لك. سيبقى عملك، وسيرى معلّمك أيضًا الاسم الذي بدأت به.',
  nameInUse: 'لطالب آخر عمل هنا بهذا الاسم. أضف شيئًا إلى اسمك.',
  beganElsewhere: 'إن بدأت على جهاز آخر، فالصق رابط التسليم بدل اسمك.',
  notThisLesson: 'هذا ليس رابط تسليم كاملًا لهذا الدرس. انسخه كله، أو اكتب اسمك.',
  handInHelp: 'أرسله إلى معلّمك. يمكنك أيضًا فتحه على جهاز آخر لتتابع هناك.',
  areYou: 'هل أنت {name}؟',
  goOn: 'تابع هذا العمل',
  fromHandIn: 'لترى ملاحظات معلّمك وتصحيحاته، افتح رابطه واختر اسمك.',
  printNote: 'لا تُطبع ورقة العمل من داخل صفحة أخرى. افتح الدرس وحده، أو اطلب نسخة من معلّمك.',

  noCourse: 'لم يُعثر على نظام تعلّم، فلن تُرسل أي درجة. يمكنك اللعب مع ذلك.',
  cannotStart: 'تعذّر على نظام التعلّم فتح عملك، فلن تُرسل أي درجة. أعد تحميل الصفحة أو أخبر معلّمك.',
  failed: 'تعذّر على نظام التعلّم حفظ عملك. أبقِ هذه الصفحة مفتوحة وستُعاد المحاولة. إن بقيت هذه الرسالة فأخبر معلّمك.',
  otherDeals: 'عملك المحفوظ لا يطابق هذه التوزيعات، فيبدأ الدرس من جديد. تبقى أفضل درجاتك.',
  offline: 'أنت غير متصل، فلم تُرسل درجتك بعد. أبقِ هذه الصفحة مفتوحة حتى يعود الاتصال.',
  otherTab: 'فُتح هذا الدرس في علامة تبويب أخرى، فتوقّف هنا حفاظًا على درجتك. تابع هناك أو أعد تحميل هذه الصفحة.',
  preview: 'هذه معاينة، فهي تعرض توزيعًا نموذجيًا ولا تسجّل شيئًا. ابدأ النشاط بالطريقة العادية لتحصل على توزيعاتك ودرجتك.',
  longGap:
    'تُركت هذه الصفحة مدة طويلة، فتوقّفت عن الإرسال حفاظًا على درجتك. عملك محفوظ في هذا المتصفح. عندما تكون متصلًا، أعد تحميل الصفحة لإرساله.',
  otherWork: 'في هذا المتصفح عمل آخر لك في هذا الدرس، حُلّ فيه {solved} من {total}. قد يكون من محاولة أخرى.',
  useWork: 'استخدم هذا العمل',
  notNow: 'ليس الآن',
  finish: 'إنهاء',
  finishPrompt: 'انتهت كل الألعاب. اختر «إنهاء» لتسليم درجتك.',
  finished: 'سُلّمت درجتك. يمكنك مغادرة هذه الصفحة.',
};

const STUDENT_WORDS: Readonly<Record<Language, typeof en>> = { en, es, de, ja, ar };

export type StudentMessage = keyof typeof en;

/** The student's words, in a lesson's language. */
export const studentWords = (language: string): Say<StudentMessage> =>
  wording(STUDENT_WORDS[shownLanguage(language)], language);
