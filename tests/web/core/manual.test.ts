import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The examples run in order as one module, on the built package. `value; // → expected` is checked.
test('the examples in docs/library.md give what they say', () => {
  const manual = readFileSync('docs/library.md', 'utf8');
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join('\n');
  const program = `
    import { deepStrictEqual } from 'node:assert';
    let checked = 0;
    ${examples.replace(/^(.*); \/\/ → (.*)$/gm, 'deepStrictEqual($1, $2); checked++;')}
    console.log(String(checked));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program]);
  expect(Number(output)).toBe(manual.split('// →').length - 1);
});
