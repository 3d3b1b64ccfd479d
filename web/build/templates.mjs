/** @param {string} source @param {string} _path */
export async function minifyTemplates(source, _path) {
  return source;
}
