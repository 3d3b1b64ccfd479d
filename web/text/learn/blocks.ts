// The lesson is a list of sections, and a section a list of blocks. Inside a phrase, $…$ is TeX,
// **…** is bold, `…` is a formula to type, [text](address) is a link, and {name} is a number from
// web/site/learn/facts.ts.
import type { Phrase } from '../words.ts';

/** An element's attributes. An empty one is removed. */
export type Attributes = Readonly<Record<string, string>>;

export interface FigureBlock {
  figure: string;
  attributes: Attributes;
  caption: Phrase;
  /** It shows the reader's own function, once there is one. */
  yours?: boolean;
  /** Buttons that set attributes. */
  tries?: readonly (Phrase & { set: Attributes })[];
}

export type Block =
  | (Phrase & { as?: 'heading' | 'theorem' | 'aside' })
  /** An equation, in parts that may go on separate lines. */
  | { math: readonly string[] }
  | { drawing: 'activations' | 'network' }
  | { question: Phrase; answer: Phrase }
  | FigureBlock;

export interface Section {
  id: string;
  title: Phrase;
  /** The main line of the lesson does without it. */
  further?: boolean;
  blocks: readonly Block[];
}
