/** A message for each name in `Values`: a string, or a function of that message's named values. */
export type Wording<Values> = { [Name in keyof Values]: string | ((values: Values[Name]) => string) };
