import type { ComponentChildren } from 'preact';
import type { Beginning, PlayerSession } from '../session.ts';

/** One handout's program. */
export interface PlayerProgram extends Beginning {
  readonly Window: (props: ProgramProps) => ComponentChildren;
}

export interface ProgramProps {
  readonly session: PlayerSession;
  exit(): void;
}
