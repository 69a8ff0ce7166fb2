// A browser prints only as much of an iframe as its box shows, so a framed lesson prints this note instead of a
// worksheet that might be cut short. All but the English are model-translated.

const NOTES: Readonly<Record<string, string>> = {
  en: 'The worksheet does not print from inside another page. Open the lesson by itself, or ask your teacher for a copy.',
  es: 'La ficha no se imprime desde dentro de otra página. Abre la lección por separado o pide una copia a tu docente.',
  de: 'Das Arbeitsblatt lässt sich nicht aus einer anderen Seite heraus drucken. Öffne die Lektion für sich oder bitte deine Lehrkraft um eine Kopie.',
  ja: 'ほかのページの中からはワークシートを印刷できません。レッスンを単独で開くか、先生からもらってください。',
  ar: 'لا تُطبع ورقة العمل من داخل صفحة أخرى. افتح الدرس وحده، أو اطلب نسخة من معلّمك.',
};

export const printNote = (lang: string): string => NOTES[lang] ?? NOTES.en!;
