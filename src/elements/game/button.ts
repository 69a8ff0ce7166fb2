/** A button of a game's own, or one that a wrapper adds. */
export interface Button {
  /** The name of its part. It is unique among a game's buttons. */
  readonly name: string;
  readonly label: string;
  /** An SVG path, stroked on a square of 24. */
  readonly icon?: string;
  /** A question that the player must answer with Yes before the button acts. */
  readonly question?: string;
  readonly main?: boolean;
  /** It is seldom wanted, so it stays in the menu even when the bar has room for it. */
  readonly isInMenu?: boolean;
  readonly disabled?: boolean;
  /** What a wrapper's button does. If the button has an icon or a question, the focus then goes to the board. */
  press?(): void;
}
