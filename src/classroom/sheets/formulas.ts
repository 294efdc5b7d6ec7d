/** An apostrophe keeps a spreadsheet from running text as a formula. */
export function guarded(text: string): string {
  return text.replace(/^(?='*[=+\-@＝＋－＠])/, "'");
}

export function unguarded(text: string): string {
  return text.replace(/^'(?='*[=+\-@＝＋－＠])/, '');
}
