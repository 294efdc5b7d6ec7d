import { expect, test } from 'vitest';
import { describeWith } from '../helpers/needs.ts';
import { describeLevels, runAt, sh } from './jobs.ts';

const source = `#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(int count, char **words) {
  size_t size = atol(words[1]) << 20;
  char *held = memset(malloc(size), 1, size);
  sleep(atoi(words[2]));
  free(held);
}`;

describeLevels(['bubblewrap', 'user'], (level) =>
  describeWith(['gcc'], 'a sanitizer', () => {
    const run = (sanitizer: string, args: string) =>
      runAt(level, sh(`printf %s "$1" | gcc -fsanitize=${sanitizer} -xc - && ./a.out ${args}`, source));

    test.each(['address,undefined', 'leak'])('%s runs', async (sanitizer) => {
      expect(await run(sanitizer, '1 0')).toMatchObject({ exitCode: 0, stderr: '' });
    });

    test('is held to the memory limit', async () => {
      expect((await run('address', '260 20')).exceeded).toBe('memoryMegabytes');
    });
  }),
);
