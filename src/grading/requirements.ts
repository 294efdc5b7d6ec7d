import picomatch from 'picomatch';
import type { Assignment } from '../assignment/assignment.ts';
import type { RequirementSettings } from '../assignment/settings/requirements.ts';
import { languageOf, SOURCE_ENDINGS } from '../languages/index.ts';
import type { Finding } from '../result/schema.ts';
import { sourcesIn } from '../submission/sources.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { clipped } from '../support/words.ts';

interface Import {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

export interface SubmittedFile {
  readonly path: string;
  /** Only source files need it. */
  readonly text?: string | undefined;
}

const MAX_FORBIDDEN = 50;

/** Required files and imports, for staff to review. Parts inherit the requirements, so each finding is given once. */
export async function findingsFor(handedIn: SubmissionFiles, { parts }: Assignment): Promise<Finding[] | undefined> {
  const requirements = parts.flatMap(({ settings }) => settings.require ?? []);
  if (requirements.length === 0) return undefined;
  const texts = new Map(sourcesIn(handedIn, SOURCE_ENDINGS).map(({ path, text }) => [path, text]));
  const files = handedIn.files.map((path) => ({ path, text: texts.get(path) }));
  const findings = (await Promise.all(requirements.map((required) => findingsOf(files, required)))).flat();
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}

/** Where a submission departs from the files and imports that the assignment asks for. */
export async function findingsOf(files: readonly SubmittedFile[], settings: RequirementSettings): Promise<Finding[]> {
  const imports = (await Promise.all(files.map(importsIn))).flat();
  return [
    ...settings.files.flatMap((pattern) => fileFindings(pattern, files)),
    ...settings.imports
      .filter((wanted) => !imports.some(({ name }) => covers(wanted, name) || mayBring(name, wanted)))
      .map((wanted) => ({ message: `No file imports ${wanted}, which the assignment requires.` })),
    ...imports.flatMap((found) => forbiddenFindings(found, settings.forbiddenImports)).slice(0, MAX_FORBIDDEN),
  ];
}

async function importsIn({ path, text = '' }: SubmittedFile): Promise<Import[]> {
  const found = (await languageOf(path)?.scan({ path, text }))?.imports ?? [];
  return found.map(({ name, line }) => ({ name, file: path, line })).sort((one, other) => one.line - other.line);
}

function fileFindings(pattern: string, files: readonly SubmittedFile[]): Finding[] {
  const matching = (nocase: boolean): SubmittedFile | undefined => {
    // A folder of the student's own may lie around what they hand in.
    const matches = picomatch([pattern, `**/${pattern}`], { dot: true, nocase });
    return files.find(({ path }) => matches(path));
  };
  if (matching(false)) return [];
  const near = matching(true)?.path;
  if (near)
    return [{ message: `The assignment requires ${pattern}, and this name differs in letter case.`, file: near }];
  return [{ message: `No file matches ${pattern}, which the assignment requires.` }];
}

function forbiddenFindings({ name, line, file }: Import, forbidden: readonly string[]): Finding[] {
  const shown = clipped(name, 100);
  const direct = forbidden.find((each) => covers(each, name));
  if (direct) return [{ message: `It imports ${shown}, and the assignment forbids ${direct}.`, file, line }];
  const brought = forbidden.find((each) => mayBring(name, each));
  return brought ? [{ message: `It imports ${shown}, which brings in the forbidden ${brought}.`, file, line }] : [];
}

/** `scipy` covers `scipy.signal`, and `boost` covers `boost/any.hpp`; neither covers `scipyx`. */
function covers(outer: string, inner: string): boolean {
  const [whole, part] = [plain(outer), plain(inner)];
  return part === whole || (part.startsWith(whole) && /[./]/.test(part.charAt(whole.length)));
}

/** `java.util.*` brings `java.util.ArrayList`, but nothing from `java.util.stream`. */
function mayBring(imported: string, name: string): boolean {
  return imported.endsWith('.*') && plain(imported) === name.slice(0, name.lastIndexOf('.'));
}

function plain(name: string): string {
  return name.replace(/^node:|^<|>$|[./]\*$/g, '');
}
