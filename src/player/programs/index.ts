import type { ProgramName } from '../data.ts';
import { classic } from './classic.tsx';
import { conrad } from './conrad.tsx';
import type { PlayerProgram } from './program.ts';
import { torus } from './torus.tsx';

export const PROGRAMS: Readonly<Record<ProgramName, PlayerProgram>> = { classic, conrad, torus };
