import { sourcesIn } from '../../submission/sources.ts';
import type { SubmissionFiles } from '../../submission/submission.ts';

/** Those that change what the source means, or what it is linked with. */
const meaningful =
  /(?<=^|[\s="])(-std=[\w+]+|-D[A-Za-z_]\w*(=[\w.-]+)?|-O[0-3s]?|-fopenmp|-fpermissive|-l(png|z|n?curses|rt))(?=[\s")]|$)/gm;

/** Compiler options from the student's Makefile or CMakeLists.txt. Neither is run: a target's name would be a guess. */
export function declaredOptions(handedIn: SubmissionFiles, isCpp: boolean): string[] {
  const [file] = sourcesIn(handedIn, /(^|\/)((GNU)?makefile|CMakeLists\.txt)$/i).sort(
    (one, other) => one.path.length - other.path.length,
  );
  const text = withVariables((file?.text ?? '').replace(/#.*/g, ''))
    .replace(/^ifn?(def|eq)\b[\s\S]{0,2000}?^endif/gm, '')
    .replace(/^.*(debug|test|cover|valgrind).*(\r?\n\t.*)*/gim, (rule) => (/^\w*FLAGS\b/.test(rule) ? rule : ''))
    .replace(/CMAKE_CXX_STANDARD\s+(\d+)/, ' -std=gnu++$1');
  return [...new Set(text.match(meaningful))]
    .filter((option) => !option.startsWith('-std=') || option.includes('++') === isCpp)
    .map((option) => option.replace(/^-std=c/, '-std=gnu'));
}

/** Fills in each variable that holds one plain word, as in `-DSIZE=$(SIZE)` and `-std=$(STANDARD)`. */
function withVariables(text: string): string {
  const definitions = text.matchAll(/^(\w+)[ \t]*[:?]?=[ \t]*(\w[\w.+]{0,40})[ \t]*$/gm);
  const values = new Map([...definitions].map(([, name, value]) => [name, value]));
  return text.replace(/\$[({](\w+)[)}]/g, (written, name: string) => values.get(name) ?? written);
}
