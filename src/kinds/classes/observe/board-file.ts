import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import { inputText } from '../../../formats/board/write.ts';
import { contentOf, type Tokens } from '../../../languages/code.ts';
import type { Answer } from '../../../languages/java/session.ts';
import type { Workspace } from '../../../sandbox/sandbox.ts';
import type { BoardReport } from './facts.ts';

export type BoardAnswer = Answer<{ frames: BoardReport[] }>;

const MOST_FOLDERS = 3;

const NOTE =
  'Board fails on a file that ends in a line break, so it was given files without one. ' +
  'Look for hasNextLine() before nextInt().';

/**
 * Hands boards to a Board. The handout does not say whether a file ends in a line break, and a student has tried only
 * the instructor's files, so a Board that reads them only without one is given them so.
 */
export class BoardFile {
  private readonly folders: readonly string[];
  private dropsEnding = false;

  constructor(
    private readonly part: Part,
    private readonly workspace: Workspace,
    boardTokens: Tokens = [],
  ) {
    this.folders = foldersPrefixedIn(boardTokens);
  }

  get notes(): string[] {
    return this.dropsEnding ? [NOTE] : [];
  }

  /** Writes the request's file and puts a question that reads it. */
  async give(request: RunRequest, ask: () => Promise<BoardAnswer>): Promise<BoardAnswer> {
    const { input } = this.part.settings;
    const text = inputText(request, input, this.part.world.order);
    const askWith = async (content: string): Promise<BoardAnswer> => {
      for (const folder of ['', ...this.folders]) await this.workspace.write(folder + input.file, content);
      return ask();
    };
    const first = await askWith(this.dropsEnding ? text.trimEnd() : text);
    if (this.dropsEnding || first.failure?.reason !== 'crashed' || first.value?.frames.length !== 0) return first;
    const second = await askWith(text.trimEnd());
    this.dropsEnding = Boolean(second.value?.frames.length);
    return this.dropsEnding ? second : first;
  }
}

/** The handout passes "the name of the input file", and keeps its files in input/, so some write `"input/" + name`. */
function foldersPrefixedIn(tokens: Tokens): string[] {
  const folders = tokens.flatMap(
    (token) => /^(?:\.\/)?((?:[\w-]{1,40}\/){1,4})$/.exec(contentOf(token) ?? '')?.[1] ?? [],
  );
  return [...new Set(folders)].slice(0, MOST_FOLDERS);
}
