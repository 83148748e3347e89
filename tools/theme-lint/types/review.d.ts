// The review page's data, what it stores and exports, and what its scripts share through
// `anchorpressReview`.

/** The JSON in the page. A number is an index into `wholes`, `texts` or `sides`. */
interface ReviewData {
  report: string;
  chapter: string;
  title: string;
  words: Record<string, string | undefined>;
  wholes: [title: string | null, language: string][];
  texts: string[];
  sides: [
    id: string,
    kind: string,
    note: number,
    url: string,
    text: number,
    sha256: string,
    headed: boolean,
    context: [label: string, text: number][],
  ][];
  pairs: [
    scope: string,
    upper: number,
    lower: number,
    earlier: [verdict: string, current: boolean, detail: string][],
  ][];
  closed: [id: string, scope: string, reason: string][];
}

interface Side {
  id: string;
  kind: string;
  language: string;
  url: string;
  text: string;
  sha256: string;
  /** Whether the first line of the text is its heading path. */
  headed: boolean;
  context: { label: string; text: string }[];
}

type SideName = "upper" | "lower";

/** A claim (`upper`) and its evidence (`lower`). */
interface Pair {
  id: string;
  scope: string;
  upper: Side;
  lower: Side;
  earlier: { verdict: string; current: boolean; detail: string }[];
}

/** JSON from storage or from a file, whose fields must be checked before they are used. */
type Unchecked = Record<string, unknown> | null | undefined;

/** What is stored for a pair. A field is `unknown` if nothing checks it on reading. */
type Entry = {
  /** Null for a comment alone. */
  verdict: string | null;
  comment: string;
  date?: unknown;
  recorded_at?: unknown;
  upper_sha256: string;
  lower_sha256?: unknown;
  /** The texts as they were judged, to show a difference later. */
  upper?: unknown;
  lower?: unknown;
};

/** An imported line of JSON Lines. */
type VerdictRecord = {
  id: string;
  verdict: string;
  reviewer: string;
  date: string;
  upper_sha256: string;
  lower_sha256: string;
  comment?: string | null;
  recorded_at?: unknown;
  sample?: Unchecked;
};

type SampleSettings = { method: string; seed: string; size: number };
type Sample = SampleSettings & { of: number; chapter: string };
type Change = [name: string, value: Unchecked];
type ImportedEntry = { id: string; entry: Entry };
type ImportCounts = { count: number; taken: number };
type OtherWork = { label: string; reviewer: string; fitting: number; entries: ImportedEntry[] };

type Mark = "shared" | "lone" | "added" | "removed";
type Piece = { text: string; mark?: Mark };
type Token = { key: string; number?: string; start: number; end: number; mark?: Mark };

/** The elements of the review page whose type matters. */
interface ReviewElements {
  "[data-comment]": HTMLTextAreaElement;
  "[data-elsewhere]": HTMLElement & { firstElementChild: Element };
  "[data-filter]": HTMLSelectElement;
  "[data-import]": HTMLInputElement & { files: FileList };
  "[data-keys]": HTMLInputElement;
  "[data-name]": HTMLInputElement;
  "[data-overview]": HTMLDetailsElement;
  "[data-seed]": HTMLInputElement;
  "[data-size]": HTMLInputElement;
}

/** What review-data.js defines. */
interface ReviewPage {
  data: ReviewData;
  root: URL;
  pairs: Pair[];
  VERDICTS: string[];
  translate(key: string, values?: Record<string, unknown>): string;
  element: MakeElement;
  now(): { date: string; recorded_at: string };
  find: {
    <S extends keyof ReviewElements>(selector: S): ReviewElements[S];
    (selector: `${string} a`): HTMLAnchorElement;
    (selector: string): HTMLElement;
  };
  isObjection(verdict: string | null): boolean;
  verdictName(verdict: string): string;
  kindName(side: Side): string;
}

/** With what each of the other scripts adds, in the order in which they load. */
interface Review extends ReviewPage {
  wording: {
    compare(upper: string, lower: string, headings?: string): Record<SideName, Piece[]>;
    difference(oldText: string, newText: string): Piece[];
    similarity(one: string, other: string): number;
  };
  sampling: {
    METHOD: string;
    draw(pairs: Pair[], settings: SampleSettings): Pair[];
    isSettings(settings: Unchecked): settings is SampleSettings;
  };
  store: {
    get: { (name: "keys" | "reviewer"): unknown; (name: string): Unchecked };
    set(name: string, value: unknown): void;
    names(): string[];
    hasUnsaved(): boolean;
    others: Map<string, Map<string, Unchecked>>;
    problem(): "unavailable" | "full" | "nearly-full" | null;
    onChange(listener: () => void): void;
  };
  work: {
    entryOf(pair: Pair): Entry | null;
    stateOf(pair: Pair): "open" | "judged" | "changed";
    verdictOf(pair: Pair): string | null;
    judge(pair: Pair, verdict: string): void;
    comment(pair: Pair, words: string): void;
    canUndo(): boolean;
    undo(): Pair[];
    merge(incoming: ImportedEntry[]): number;
    findOtherWork(): OtherWork | null | undefined;
    sample(): Sample | null;
    setSample(settings: SampleSettings | null): void;
    pairsToReview(): Pair[];
    hasVerdicts(): boolean;
    reviewer(): string;
    setReviewer(name: string): void;
  };
  files: {
    ImportError: new (message: string) => Error;
    importFile(file: File): Promise<ImportCounts>;
    checkReviewer(names: string[]): void;
    saveJsonLines(): string;
    saveCsv(): string;
  };
  pairView: {
    show(pair: Pair): void;
    earlierVerdicts(pair: Pair): string;
  };
  lists: {
    filtered(name: string): Pair[];
    progress(): { judged: number; total: number; words: string };
    describeSample(): string;
    showOverview(shown: Pair[], current: Pair | undefined): void;
    showRecord(): void;
  };
  controller: {
    actions: Record<string, () => void>;
    showStorageWarning(): void;
    showAll(): void;
    enter(): void;
  };
}

declare var anchorpressReview: Review;
