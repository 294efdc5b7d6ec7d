/** A place on the board. The handout calls the two numbers x and y, and draws x as the row. */
export class Point {
  constructor(
    readonly row: number,
    readonly column: number,
  ) {}

  get x(): number {
    return this.row;
  }

  get y(): number {
    return this.column;
  }

  toString(): string {
    return `(${this.row},${this.column})`;
  }
}
