import { c } from './c/language.ts';
import { java } from './java/language.ts';
import { javascript } from './javascript/language.ts';
import type { Language } from './language.ts';
import { python } from './python/language.ts';

export const LANGUAGES: readonly Language[] = [python, java, c, javascript];

export const SOURCE_ENDINGS: RegExp = new RegExp(LANGUAGES.map(({ endings }) => endings.source).join('|'), 'i');

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ endings }) => endings.test(path));
}
