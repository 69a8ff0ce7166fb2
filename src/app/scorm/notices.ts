// What the page in a package tells the student. All but the English are model-translated.

export type Notice = 'noCourse' | 'failed' | 'otherDeals' | 'offline' | 'otherTab' | 'preview';
type FinishText = 'finishPrompt' | 'finished';

const TEXTS: Readonly<Record<string, Record<Notice | FinishText | 'finish', string>>> = {
  en: {
    noCourse: 'No course system was found, so no mark is being sent. You can still play.',
    failed: 'The course system failed to save your work, so your mark may not be recorded. Tell your teacher.',
    otherDeals: 'Your saved work does not fit these deals, so the lesson starts afresh. Your best mark stays.',
    offline: 'You are offline, so your mark has not been sent. Keep this page open until you are back online.',
    otherTab:
      'This lesson was opened in another tab, so it has stopped here to protect your mark. Go on there, or reload this page.',
    preview:
      'This is a preview, so it shows a sample deal and records nothing. Start the activity normally to get your own deals and a mark.',
    finish: 'Finish',
    finishPrompt: 'Every game is done. Choose Finish to hand in your mark.',
    finished: 'Your mark has been handed in. You can leave this page.',
  },
  es: {
    noCourse: 'No se encontró el aula virtual, así que no se envía ninguna nota. Puedes jugar igualmente.',
    failed: 'El aula virtual no pudo guardar tu trabajo y quizá no conste tu nota. Avisa a tu docente.',
    otherDeals: 'Tu trabajo guardado no es de estos repartos, así que empiezas de nuevo. Conservas tu mejor nota.',
    offline:
      'No tienes conexión, así que tu nota no se ha enviado. Deja esta página abierta hasta que vuelva la conexión.',
    otherTab:
      'Esta lección se abrió en otra pestaña y aquí se ha detenido para proteger tu nota. Sigue allí o recarga esta página.',
    preview:
      'Esto es una vista previa: muestra un reparto de ejemplo y no guarda nada. Inicia la actividad normalmente para tener tus repartos y una nota.',
    finish: 'Terminar',
    finishPrompt: 'Has acabado todas las partidas. Elige Terminar para entregar tu nota.',
    finished: 'Tu nota se ha entregado. Puedes salir de esta página.',
  },
  de: {
    noCourse: 'Keine Lernplattform gefunden, daher wird keine Note gesendet. Spielen kannst du trotzdem.',
    failed: 'Die Lernplattform konnte nicht speichern. Deine Note fehlt vielleicht. Sag es deiner Lehrkraft.',
    otherDeals: 'Dein Spielstand passt nicht zu diesen Auslagen, daher beginnst du neu. Deine beste Note bleibt.',
    offline:
      'Du bist offline, daher wurde deine Note nicht gesendet. Lass diese Seite offen, bis du wieder online bist.',
    otherTab:
      'Diese Lektion wurde in einem anderen Tab geöffnet und hier angehalten, um deine Note zu schützen. Mach dort weiter oder lade diese Seite neu.',
    preview:
      'Dies ist eine Vorschau: Sie zeigt eine Beispielauslage und speichert nichts. Starte die Aktivität normal, um deine Auslagen und eine Note zu bekommen.',
    finish: 'Abschließen',
    finishPrompt: 'Alle Spiele sind beendet. Wähle Abschließen, um deine Note abzugeben.',
    finished: 'Deine Note ist abgegeben. Du kannst diese Seite verlassen.',
  },
  ja: {
    noCourse: '学習管理システムが見つからないため、成績は送信されません。そのまま遊べます。',
    failed: '学習管理システムに保存できませんでした。成績が記録されないことがあります。先生に伝えてください。',
    otherDeals: '保存された内容がこの問題と合わないため、最初から始めます。最高点は残ります。',
    offline: 'オフラインのため、成績はまだ送信されていません。接続が戻るまでこのページを開いたままにしてください。',
    otherTab:
      'このレッスンが別のタブで開かれたため、成績を守るためにここでは停止しました。そちらで続けるか、このページを再読み込みしてください。',
    preview:
      'プレビューのため、見本の問題を表示し、何も記録しません。自分の問題を解いて成績を残すには、通常の方法で開始してください。',
    finish: '終了',
    finishPrompt: 'すべてのゲームが終わりました。「終了」を選んで成績を提出してください。',
    finished: '成績を提出しました。このページを閉じてもかまいません。',
  },
  ar: {
    noCourse: 'لم يُعثر على نظام تعلّم، فلن تُرسل أي درجة. يمكنك اللعب مع ذلك.',
    failed: 'تعذّر على نظام التعلّم حفظ عملك، وقد لا تُسجَّل درجتك. أخبر معلّمك.',
    otherDeals: 'عملك المحفوظ لا يطابق هذه التوزيعات، فيبدأ الدرس من جديد. تبقى أفضل درجاتك.',
    offline: 'أنت غير متصل، فلم تُرسل درجتك بعد. أبقِ هذه الصفحة مفتوحة حتى يعود الاتصال.',
    otherTab: 'فُتح هذا الدرس في علامة تبويب أخرى، فتوقّف هنا حفاظًا على درجتك. تابع هناك أو أعد تحميل هذه الصفحة.',
    preview:
      'هذه معاينة، فهي تعرض توزيعًا نموذجيًا ولا تسجّل شيئًا. ابدأ النشاط بالطريقة العادية لتحصل على توزيعاتك ودرجتك.',
    finish: 'إنهاء',
    finishPrompt: 'انتهت كل الألعاب. اختر «إنهاء» لتسليم درجتك.',
    finished: 'سُلّمت درجتك. يمكنك مغادرة هذه الصفحة.',
  },
};

const words = TEXTS[document.documentElement.lang] ?? TEXTS.en!;

/** The same text again would be spoken again after every move. */
function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Shows a notice, or clears it. `detail` is for the teacher, and is not translated. */
export function tell(notice?: Notice, detail?: string): void {
  setText(document.querySelector('#notice')!, notice ? words[notice] + (detail ? ` (${detail})` : '') : '');
}

/** Shows the Finish button with a line beside it, or hides both. Without `onPress`, the button is disabled. */
export function showFinish(text?: FinishText, onPress?: () => void): void {
  const line = document.querySelector<HTMLElement>('#finish')!;
  const button = line.querySelector('button')!;
  line.hidden = !text;
  button.onclick = onPress ?? null;
  button.setAttribute('aria-disabled', String(!onPress));
  setText(button, words.finish);
  setText(line.querySelector('span')!, text ? words[text] : '');
}
