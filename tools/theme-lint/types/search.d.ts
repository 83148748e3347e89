// The files of the search index, and what the search scripts share through `anchorpressSearch`.

/** search/index.js */
interface IndexFile {
  edition: string;
  entries: number;
  fields: number;
  hitsPerFile: number;
  filesPerFolder: number;
  shards: [prefix: string, name: string, bytes: number][];
}

/** A file under search/words/. */
interface WordsFile {
  words: Record<string, number[]>;
  stems: Record<string, string[]>;
}

/** A file under search/hits/. */
type HitsFile = [
  url: string,
  kind: string,
  status: string | null,
  title: string,
  text: string,
  context: string,
  mark: HitMark | null,
][];

/** A label other than the status's own. `label` and `why` are keys of the interface text. */
interface HitMark {
  label: string[];
  tone: string;
  declared?: boolean;
  why?: string;
}

interface Hit {
  url: string;
  kind: string;
  status: string | null;
  title: string;
  text: string;
  context: string;
  mark: HitMark | null;
}

interface QueryWord {
  word: string;
  /** What was typed, if the word may be unfinished. */
  prefix: string | null;
}

type WordSpan = [word: string, start: number, end: number];

/** The words of the index that match one word of a query, each with its weight. */
type Group = Map<string, number>;
type Postings = { gaps: number[]; weight: number }[];
type Match = { start: number; end: number; group: number };

interface Found {
  groups: Group[];
  count: number;
  entries(start: number, end: number): Promise<Hit[]>;
}

type Results = [found: Found, added: Hit[], alreadyShown: Element[]];

interface SearchIndex {
  entries: number;
  fields: number;
  shardOf(word: string): { prefix: string; name: string; bytes: number };
  gaps(word: string): Promise<number[] | undefined>;
  forms(stem: string): Promise<string[]>;
  completions(prefix: string): Promise<string[]>;
  entry(number: number): Promise<Hit>;
}

/** A script element on which `receive` leaves the data of an index file. */
type DataScript = HTMLScriptElement & { received?: unknown };

/** What search.js defines. */
interface SearchLoader {
  root: URL;
  load(path: string): Promise<unknown>;
  receive(data: unknown): void;
  text(key: string, fallback: string): string;
  failure(): string;
}

/** With what the scripts that it loads add. */
interface Search extends SearchLoader {
  words: {
    locate(text: string): WordSpan[];
    parseQuery(query: string): QueryWord[];
    stem(word: string): string;
  };
  index(): Promise<SearchIndex>;
  find(query: string): Promise<Found>;
  element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    part: string,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  hit(hit: Hit, groups: Group[]): HTMLAnchorElement;
  openBox(input: HTMLInputElement, panel: HTMLElement, enterPressed: boolean): void;
}

declare var anchorpressSearch: Search;

/** The parts of the vendored lunr that the scripts use. */
declare namespace lunr {
  class Token {
    constructor(word: string);
    str: string;
  }
  class Pipeline {
    add(step: (token: Token) => Token | undefined): void;
    runString(word: string): string[];
  }
  function stemmer(token: Token): Token;
  function stopWordFilter(token: Token): Token | undefined;
}
