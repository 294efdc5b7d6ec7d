import type { Pace } from '../observe/pace.ts';

export function paceName(pace: Pace | undefined): string {
  if (!pace) return 'stands still';
  return `takes ${pace.most === Infinity ? 'over' : 'about'} ${Number(pace.seconds.toPrecision(2))} s a generation`;
}
