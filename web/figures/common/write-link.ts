/**
 * The part of a link after `#`. Brackets and stars are escaped too, and so is a final stop, because
 * Markdown and chat programs would end the link there.
 */
export function writeLink(figure: string, attributes: Readonly<Record<string, string>>): string {
  const escaped = (text: string) =>
    encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'))
      .replace(/%2C|%3B|%2F/g, decodeURIComponent)
      .replace(/[()*'!]|[.,;]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return Object.entries({ figure, ...attributes })
    .map(([name, text]) => `${name}=${escaped(text)}`)
    .join('&');
}
