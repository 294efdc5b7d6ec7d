import { c, cpp } from './c/program.ts';
import { java } from './java/program.ts';
import { javascript } from './javascript/program.ts';
import { typescript } from './javascript/typescript.ts';
import type { Language } from './language.ts';
import { python } from './python/program.ts';

export const LANGUAGES: readonly Language[] = [python, c, cpp, javascript, typescript, java];
