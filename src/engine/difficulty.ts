/** The grades of a game that grades its deals. Each game says what they mean. */
export const GRADES = { choices: ['easy', 'medium', 'hard'], usual: 'medium' } as const;
export type Difficulty = (typeof GRADES.choices)[number];
