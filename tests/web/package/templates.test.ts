import { expect, test } from 'vitest';
import { minifyTemplates } from '../../../web/build/templates.mjs';

/** Source text with ' for ` and # for $, which would need escaping here. */
const source = (text) => text.replaceAll("'", '`').replaceAll('#{', '$' + '{');

test.each([
  ['indentation', "html'<b>a</b>\n    <i\n  id=#{x}>b</i>'", "html'<b>a</b> <i id=#{x}>b</i>'"],
  [
    'nested templates',
    "html'<p>\n  #{on ? svg'<g>\n  </g>' : '\n  '}\n</p>'",
    "html'<p> #{on ? svg'<g> </g>' : '\n  '} </p>'",
  ],
  ['a style sheet', "css'\n  /* why */\n  a :hover { top: 0px; }\n'", "css'a :hover{top:0}'"],
  ['escapes', String.raw`css'a\\:b { top: 0 }'`, String.raw`css'a\\:b{top:0}'`],
  ['a sheet with values', "css'a {\n  top: #{x};\n}'", "css'a { top: #{x}; }'"],
])('minifies %s', (_, before, after) => {
  expect(minifyTemplates(source(before))).toBe(source(after));
});

test.each([
  ['preformatted text', "html'<pre>a\n  b</pre>'"],
  ['other tags', "python'if x:\n    pass'"],
  ['a bare CSS value', "css'1px solid'"],
])('leaves %s alone', (_, text) => {
  expect(minifyTemplates(source(text))).toBe(source(text));
});
