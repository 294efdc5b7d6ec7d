import { TOOL_LIMITS } from '../../sandbox/open.ts';
import { withWorkspace } from '../../sandbox/workspace/borrow.ts';
import type { Context } from '../../submission/submission.ts';
import { findPython } from './interpreter.ts';

const codingLine = /^((?:.*\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*)([\w.-]+)/;

const DECODES = 'import importlib.util; importlib.util.decode_source(open("source", "rb").read())';

/** Whether the file names an encoding other than UTF-8, and is in it. Only Python knows all of its names for them. */
export async function hasTrueCodingLine(bytes: Buffer, context: Context): Promise<boolean> {
  const name = codingLine.exec(bytes.toString('latin1', 0, 2000))?.[2];
  if (name === undefined || /^utf-?8$/i.test(name)) return false;
  const command = [findPython(context.part), '-I', '-c', DECODES];
  return withWorkspace(context.sandbox, async (workspace) => {
    await workspace.write('source', bytes);
    return (await context.sandbox.run({ command, workspace, limits: TOOL_LIMITS })).exitCode === 0;
  });
}

/** For text that is about to be saved as UTF-8. */
export function declaringUtf8(text: string): string {
  return text.replace(codingLine, '$1utf-8');
}
