import { expect, test } from 'vitest';
import { stepsOf } from '../../../src/kinds/program/observe/command/steps.ts';

test.each([
  ['go run . {input} {generations}', 'go build -o /dev/null .'],
  ['go run -race a.go b.go -n 3 {input}', 'go build -o /dev/null -race a.go b.go'],
  ['cargo run --release --bin life -- -n {generations}', 'cargo build --release --bin life'],
  ['cargo run -q {input}', 'cargo build -q'],
  ['cargo run < {input}', 'cargo build'],
  ['go build -o life && ./life {input}', 'go build -o life '],
])('%s is built once, beforehand', (command, build) => expect(stepsOf(command).build).toBe(build));
