// The comment at the head of each bundle: whose code is inside, and on what terms.
import { readdirSync, readFileSync } from 'node:fs';
import { Failure } from '../../cpp/toolchain/shell.mjs';

/** @typedef {{ name: string, licence: string, copyright: string }} Notice */

/** @type {Notice[]} */
const compiledIn = [
  { name: 'Emscripten', licence: 'MIT', copyright: 'Copyright (c) 2010-2014 Emscripten authors' },
  {
    name: 'musl',
    licence: 'MIT',
    copyright:
      'Copyright (c) 2005-2020 Rich Felker, et al., 2018 Arm Limited, 1993 Sun Microsystems, Inc.',
  },
  {
    name: 'xsimd',
    licence: 'BSD-3-Clause',
    copyright:
      'Copyright (c) Johan Mabille, Sylvain Corlay, Wolf Vollprecht, Martin Renou, QuantStack, Serge Guelton',
  },
];

const compiledInByReference = [
  'libc++: Apache-2.0 WITH LLVM-exception, https://llvm.org/LICENSE.txt',
];

/**
 * @param {string} file
 * @param {string} opening
 */
function termsIn(file, opening) {
  const text = readFileSync(file, 'utf8');
  return text.slice(text.indexOf(opening)).replace(/\s+/g, ' ').trim();
}

/** @type {Record<string, () => string>} */
const terms = {
  MIT: () => termsIn('LICENSE', 'Permission is hereby granted'),
  'BSD-3-Clause': () => termsIn('node_modules/lit/LICENSE', 'Redistribution and use'),
};

/**
 * @param {string} folder
 * @returns {Notice}
 */
function noticeOf(folder) {
  const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  // Some packages are published without their licence file.
  const copyright = file
    ? readFileSync(`${folder}/${file}`, 'utf8').match(/^Copyright .*/m)?.[0]
    : author?.name && `Copyright (c) ${author.name}`;
  if (!copyright || !(license in terms)) {
    throw new Failure(
      `${name} (${license}) is bundled, but web/build/notices.mjs has no notice for it`,
    );
  }
  return { name, licence: license, copyright };
}

/** @param {string[]} inputs The source files of one bundle. */
export function notices(inputs) {
  const packages = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const hasCore = inputs.some((path) => /generated\/(core|worker)/.test(path));
  const folders = new Set(['.', ...packages]);
  const all = [...[...folders].map(noticeOf), ...(hasCore ? compiledIn : [])];
  const paragraphs = [...new Set(all.map(({ licence }) => licence))].map((licence) =>
    all
      .filter((notice) => notice.licence === licence)
      .map(({ name, copyright }) => `${name}: ${copyright}`)
      .concat(`${licence}: ${terms[licence]()}`)
      .join('\n'),
  );
  if (hasCore) {
    paragraphs.push(compiledInByReference.join('\n'));
  }
  return `/*!\n${paragraphs.join('\n\n')}\n*/\n`;
}
