// The files of the search index, and what the search scripts share through `anchorpressSearch`.

/** search/index.js */
interface IndexFile {
  edition: string;
  entries: number;
  /** So many of the first entries are the report's own. */
  inReport: number;
  fields: number;
  /** Those with which lists of numbers are written. */
  digits: [leading: string, last: string];
  hitsPerFile: number;
  filesPerFolder: number;
  shards: [prefix: string, name: string, bytes: number][];
}

/** A file under search/words/. */
interface WordsFile {
  /** Sorted. */
  words: string[];
  gaps: string[];
  stems: Record<string, string[]>;
}

/** A file under search/places/, in the order of its words. */
type PlacesFile = string[];

/** A file under search/hits/. */
interface HitsFile {
  /** `names` are those of its page, its title, and where it is in each language. */
  hits: [text: string, fragment: string, descriptions: number, ...names: number[]][];
  names: string[];
  descriptions: Hit["descriptions"][];
}

interface HitBadge {
  label: string;
  tone: string;
  declared: boolean;
}

interface HitDescription {
  what: string;
  where?: string;
  badge?: HitBadge;
  warnings?: [label: string, words: string][];
  /** Of the hit's own text. */
  lang?: string;
}

interface Hit {
  url: string;
  title: string;
  text: string;
  /** By interface language. */
  descriptions: Record<string, HitDescription>;
}

interface QueryWord {
  word: string;
  /** What was typed, if the word may be unfinished. Otherwise empty. */
  prefix: string;
}

/** One word, or if `exact` the words of a phrase. */
interface QueryTerm {
  words: QueryWord[];
  exact: boolean;
}

/** `place` is the number of the word in its text, or 0 for a piece of one. */
type WordSpan = [word: string, start: number, end: number, place: number];

/** The words of the index that match one word of a query, each with its weight. */
type Group = Map<string, number>;
type Term = { groups: Group[]; exact: boolean };
type Postings = { gaps: number[]; weight: number }[];
type Match = { start: number; end: number; term: number };

/** What `history.state.search` holds. `focused` is the number of a hit, or -1 for the field. */
interface KeptSearch {
  query: string;
  shown: number;
  focused: number;
  scrollTop: number;
}

interface Found {
  terms: Term[];
  count: number;
  entries(start: number, end: number): Promise<Hit[]>;
}

type Results = [found: Found, added: Hit[], alreadyShown: Element[]];

interface SearchIndex {
  entries: number;
  /** So many of the first entries are the report's own. */
  inReport: number;
  fields: number;
  shardOf(word: string): { prefix: string; name: string; bytes: number };
  gaps(word: string): Promise<number[]>;
  places(word: string): Promise<number[]>;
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
    typed(text: string, inPhrase: boolean): QueryWord[];
    stem(word: string): string;
  };
  parseQuery(query: string): QueryTerm[];
  phrasePostings(index: SearchIndex, groups: Group[]): Promise<Postings>;
  index(): Promise<SearchIndex>;
  find(query: string): Promise<Found>;
  element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    part: string,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  hit(hit: Hit, terms: Term[], language: string): HTMLAnchorElement;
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
