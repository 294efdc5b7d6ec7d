import type { Sandbox, Workspace } from '../sandbox.ts';

/** A new workspace, for as long as it is used. */
export async function withWorkspace<Value>(
  sandbox: Sandbox,
  use: (workspace: Workspace) => Promise<Value>,
): Promise<Value> {
  const workspace = await sandbox.createWorkspace();
  try {
    return await use(workspace);
  } finally {
    await workspace.remove();
  }
}
