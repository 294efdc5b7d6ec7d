import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { resourceFolders } from '../../../src/languages/java/resources.ts';
import { scanSource } from '../../../src/languages/java/scan.ts';
import { openSandbox } from '../../../src/sandbox/open.ts';
import { copyInto } from '../../../src/submission/unpack/copy.ts';
import { scratch } from '../../helpers/scratch.ts';

test.each([
  ['src/life/Main.java', ['bin/life/view.fxml', 'src/life/view.fxml'], 'src/life/view.fxml'],
  ['src/java/life/Main.java', ['out/life/view.fxml', 'src/res/life/view.fxml'], 'src/res/life/view.fxml'],
  ['Main.java', ['view.fxml'], '.resources/life/view.fxml'],
])('%s finds the nearest copy of its resource', async (path, copies, wanted) => {
  const folder = scratch(Object.fromEntries(copies.map((copy) => [copy, '<VBox/>'])));
  const handedIn = { name: '', folder, files: copies, hash: '', notes: [], unopened: [], remove: async () => {} };
  const workspace = await (await openSandbox()).createWorkspace();
  onTestFinished(() => workspace.remove());
  await copyInto(handedIn, workspace.folder);
  const folders = await resourceFolders([await scanSource(path, 'package life; class Main {}')], handedIn, workspace);
  expect(folders.map((each) => join(each, 'life/view.fxml')).find(existsSync)).toBe(join(workspace.folder, wanted));
});
