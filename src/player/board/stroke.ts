import { Point } from '../../life/point.ts';

/** Both ends, and the cells between them: a quick pointer reports only some of the cells that it crosses. */
export function cellsAlong(from: Point, to: Point): Point[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const steps = Math.max(1, Math.abs(down), Math.abs(across));
  return Array.from(
    { length: steps + 1 },
    (_, step) =>
      new Point(from.row + Math.round((down * step) / steps), from.column + Math.round((across * step) / steps)),
  );
}
