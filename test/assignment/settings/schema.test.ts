import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';

function keysOf({ properties = {} }, above = ''): string[] {
  return Object.entries(properties).flatMap(([key, value]) => {
    const inner = keysOf(value, `${above}${key}.`);
    return inner.length > 0 ? inner : [above + key];
  });
}

test('docs/settings.md names every setting', () => {
  const page = readFileSync(packagePath('docs', 'settings.md'), 'utf8');
  const keys = keysOf(JSON.parse(readFileSync(packagePath('schemas', 'assignment.schema.json'), 'utf8')));
  expect(keys).toContain('picture.colours.born');
  const sharedOnce = (key: string) => key.replace(/^(function|object|adapter)\.(?=argument|packages|padded)/, '');
  expect(keys.filter((key) => !page.includes(`\`${sharedOnce(key)}\``) && !page.includes(`## ${key}\n`))).toEqual([]);
});
