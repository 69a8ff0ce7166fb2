const BASE = 36;
const ID_LENGTH = 10;

/** A random id of letters and digits, for a record, a lesson or a student's work. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(ID_LENGTH)), (byte) => (byte % BASE).toString(BASE)).join('');
