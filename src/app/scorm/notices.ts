// What the page in a package tells the student. All but the English are model-translated.

export type Notice = 'noCourse' | 'failed' | 'otherDeals';

const NOTICES: Readonly<Record<string, Record<Notice, string>>> = {
  en: {
    noCourse: 'No course system was found, so no mark is being sent. You can still play.',
    failed: 'The course system failed to save your work, so your mark may not be recorded. Tell your teacher.',
    otherDeals: 'Your saved work does not fit these deals, so the lesson starts afresh. Your best mark stays.',
  },
  es: {
    noCourse: 'No se encontró el aula virtual, así que no se envía ninguna nota. Puedes jugar igualmente.',
    failed: 'El aula virtual no pudo guardar tu trabajo y quizá no conste tu nota. Avisa a tu docente.',
    otherDeals: 'Tu trabajo guardado no es de estos repartos, así que empiezas de nuevo. Conservas tu mejor nota.',
  },
  de: {
    noCourse: 'Keine Lernplattform gefunden, daher wird keine Note gesendet. Spielen kannst du trotzdem.',
    failed: 'Die Lernplattform konnte nicht speichern. Deine Note fehlt vielleicht. Sag es deiner Lehrkraft.',
    otherDeals: 'Dein Spielstand passt nicht zu diesen Auslagen, daher beginnst du neu. Deine beste Note bleibt.',
  },
  ja: {
    noCourse: '学習管理システムが見つからないため、成績は送信されません。そのまま遊べます。',
    failed: '学習管理システムに保存できませんでした。成績が記録されないことがあります。先生に伝えてください。',
    otherDeals: '保存された内容がこの問題と合わないため、最初から始めます。最高点は残ります。',
  },
  ar: {
    noCourse: 'لم يُعثر على نظام تعلّم، فلن تُرسل أي درجة. يمكنك اللعب مع ذلك.',
    failed: 'تعذّر على نظام التعلّم حفظ عملك، وقد لا تُسجَّل درجتك. أخبر معلّمك.',
    otherDeals: 'عملك المحفوظ لا يطابق هذه التوزيعات، فيبدأ الدرس من جديد. تبقى أفضل درجاتك.',
  },
};

/** `detail` is for the teacher, and is not translated. */
export function tell(notice?: Notice, detail?: string): void {
  const words = NOTICES[document.documentElement.lang] ?? NOTICES.en!;
  const text = notice ? words[notice] + (detail ? ` (${detail})` : '') : '';
  const place = document.querySelector('#notice')!;
  // The same text again would be spoken again after every move.
  if (place.textContent !== text) place.textContent = text;
}
