import { runInNewContext } from 'node:vm';
import { getVersion, type Transform, transform } from 'sucrase';

export const SUCRASE_VERSION: string = getVersion();

/** JavaScript in which each line keeps its number, or what is wrong with the text. Any other fault is ours, and is thrown. */
export function stripTypes(text: string, asModule: boolean, seconds: number): string | { mistake: string } {
  const transforms: Transform[] = asModule ? ['typescript'] : ['typescript', 'imports'];
  const strip = (): string => transform(text, { transforms, disableESTransforms: true }).code;
  try {
    // The parser backtracks, so some text would keep it busy for ever.
    return runInNewContext('strip()', { strip }, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    if (error instanceof SyntaxError) return { mistake: error.message };
    // This one is made in the other context, so it is no instance of our Error.
    if (String(error).includes('Script execution timed out')) return { mistake: 'it takes too long to parse' };
    throw error;
  }
}
