/** All that takes no room or looks like a space, but for the space itself, the line end and the escape that starts a code. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape starts a colour code
const invisible = /[\p{Z}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800](?<![ \n\r\x1b])/gu;

const NAMES: Readonly<Record<string, string>> = {
  '\0': 'null character',
  '\b': 'backspace',
  '\t': 'tab',
  '\u00a0': 'no-break space',
  '\u00ad': 'soft hyphen',
  '\u2002': 'en space',
  '\u2003': 'em space',
  '\u2007': 'figure space',
  '\u2009': 'thin space',
  '\u200a': 'hair space',
  '\u200b': 'zero-width space',
  '\u200c': 'zero-width non-joiner',
  '\u200d': 'zero-width joiner',
  '\u200e': 'left-to-right mark',
  '\u200f': 'right-to-left mark',
  '\u2028': 'line separator',
  '\u202f': 'narrow no-break space',
  '\u2060': 'word joiner',
  '\u2800': 'blank Braille pattern',
  '\u3000': 'ideographic space',
  '\ufe0f': 'variation selector',
  '\ufeff': 'byte-order mark',
};

/** Those that the text holds and `asked` does not, each once. */
export function invisibleIn(text: string, asked = ''): string[] {
  return [...new Set(text.match(invisible))].filter((character) => !asked.includes(character));
}

export function codeOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Such as "U+00A0 no-break space". */
export function nameOf(character: string): string {
  return `${codeOf(character)} ${NAMES[character] ?? (isBlank(character) ? 'unusual space' : 'invisible character')}`;
}

/** The text as it looks. */
export function asSeen(text: string, characters: readonly string[]): string {
  return text.replace(invisible, (each) => (characters.includes(each) ? (isBlank(each) ? ' ' : '') : each));
}

export function withInvisibleShown(text: string): string {
  return text.replace(invisible, (each) => `<${codeOf(each)}>`);
}

function isBlank(character: string): boolean {
  return /[\p{Zs}\t\u2800]/u.test(character);
}
