/** Settings by name, as the page gave them, valid or not. */
export type GivenSettings = Readonly<Record<string, string | null | undefined>>;
