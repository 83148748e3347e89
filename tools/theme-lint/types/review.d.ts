// The review page's data, what it stores and exports, and what its scripts share through
// `anchorpressReview`.

/** The JSON in the page. A number is an index into `wholes`, `texts`, `items` or `sides`. */
type Facsimile = [
  id: string,
  pictures: [url: string, width: number, height: number, alt: string][],
  url: string | null,
];

/** In code points, as Python counts. */
type Span = [start: number, end: number];
type Cell = [row: number, column: number];
type Outcome = "found" | "rounded" | "missing" | "withheld" | "not-compared";
type TraceData = [
  kind: string,
  text: string,
  outcome: Outcome,
  span: Span | null,
  cell: Cell | null,
  inTitle: boolean,
  open: boolean,
  occurrences: [node: string, part: string, text: string, span: Span | null, cell: Cell | null][],
];

type HoldingsData = [start: number] | [starts: Record<string, number>, sources: string[]];

interface ReviewData {
  report: string;
  chapter: string;
  title: string;
  words: Record<string, string | undefined>;
  texts: (string | (string | number)[])[];
  folders: [idStart: string, urlStart: string, language: string][];
  notes: [folder: number, name: string, title: number | null, url?: string][];
  items: [
    key: string,
    text?: number,
    cells?: string[],
    file?: string | null,
    sha256?: string | null,
    url?: string | null,
    ending?: string,
    rows?: string[][],
  ][];
  sides: [
    note: number,
    rest: string,
    kind: string,
    text: number,
    sha256: string,
    bound?: [items: number[], digests: Digests, claim: string] | null,
    around?: [label: string, text: number][],
    original?: number[],
    headed?: boolean,
    holdings?: HoldingsData | null,
    traces?: TraceData[],
  ][];
  pairs: [
    scope: string,
    upper: number,
    lower: number,
    earlier?: [verdict: string, stands: boolean, detail: string][],
    negates?: boolean,
  ][];
  closed: [id: string, scope: string, reason: string][];
  facsimiles: Record<number, Facsimile[]>;
  whole_chapter: {
    url: string;
    lines: string[];
    sha256: string;
    frame_sha256: string;
    partial: boolean;
  };
}

/** All the edition's pairs, with short digests, from review/pairs.js. */
declare var anchorpressPairIndex:
  | {
      notes: string[];
      sides: [note: number, rest: string, sha256: string, digests?: Digests, claim?: string][];
      /** By scope, each pair's upper side and then its lower one. */
      pairs: Record<string, number[]>;
    }
  | undefined;

/** Of context, by key. Null for what is withheld. */
type Digests = Record<string, string | null>;

/** Its text is null if it is withheld. */
interface ContextItem {
  key: string;
  text: string | null;
  cells: string[];
  /** Of a whole table, its header first. */
  rows: string[][];
  file: string | null;
  url: string | null;
}

/** As in model/traces.py. */
interface Occurrence {
  node: string;
  part: string;
  text: string;
  span: Span | null;
  cell: Cell | null;
}

interface Trace {
  /** `figure` or `quote`. */
  kind: string;
  text: string;
  outcome: Outcome;
  span: Span | null;
  cell: Cell | null;
  inTitle: boolean;
  /** Whether it is missing, and nothing has closed its query. */
  open: boolean;
  occurrences: Occurrence[];
}

/** `within` is `text`, the key of a context item, or `table` with a row and a column. */
type Spot = { within: string; span: Span };
type MarkedSpot = Spot & { mark: Mark };
type Marks = (within: string) => MarkedSpot[];

/** A trace as it bears on one pair. */
interface Remark {
  trace: Trace;
  mark: Mark;
  /** In what the lower side shows, in its source's title, date or data, or in neither. */
  where: "here" | "source" | "elsewhere";
  /** As the evidence writes it. */
  value: string;
  spots: Record<SideName, Spot[]>;
}

/** What is known of a side on any page. */
interface SideDigests {
  id: string;
  sha256: string;
  digests: Digests;
  /** A short digest of the text with its context. */
  claim: string;
}

interface Side extends SideDigests {
  kind: string;
  language: string;
  url: string;
  text: string;
  /** Whether the first line of the text is its heading path. */
  headed: boolean;
  /** A verdict binds this. */
  context: ContextItem[];
  /** It does not bind this. */
  traces: Trace[];
  /** Of evidence: where each node's text starts in this one, and their sources. */
  holdings: { starts: Record<string, number | undefined>; sources: string[] } | null;
  original: string[];
  facsimiles: Facsimile[];
  around: { label: string; text: string }[];
}

type SideName = "upper" | "lower";

/** A claim (`upper`) and its evidence (`lower`), anywhere in the edition. */
interface Link<S extends SideDigests = SideDigests> {
  id: string;
  scope: string;
  upper: S;
  lower: S;
  /** By side and key, as in `lower.script`. */
  digests: Digests;
}

/** One that is on this page. */
interface Pair extends Link<Side> {
  earlier: { verdict: string; stands: boolean; detail: string }[];
  negates: boolean;
}

/** JSON from storage or from a file, whose fields must be checked before they are used. */
type Unchecked = Record<string, unknown> | null | undefined;
/** A desk's, by name. */
type Values = Map<string, Unchecked>;
type Change = [name: string, value: unknown];

/** As in model/places.py. The optional fields are a sentence's. */
type Place = {
  claim: string;
  peers: string[] | null;
  copies: number;
  repeats?: number;
  text?: string;
  index?: number;
  before?: string;
  after?: string;
};

/** What ties a verdict, a comment or a sample's member to its pair. */
type Binding = {
  id: string;
  upper_sha256: string;
  lower_sha256: string;
  /** Version 1 has none, and binds the two texts alone. */
  context_sha256?: Digests;
  place?: Place;
  placed_at: string;
  date: string;
};

/** What is stored for a pair. A text that is not known is empty. */
type Entry = Binding & {
  /** Null for a comment alone. */
  verdict: string | null;
  recorded_at: string;
  comment: string;
  publish_comment: boolean;
  commented_at: string;
  /** The texts as they were judged, to show a difference later. */
  upper: string;
  lower: string;
  /** The chapter whose page lists it if it loses its pair. */
  page: string;
  /** For a sentence, of its chapter when the verdict was given. */
  chapter_sha256: string;
  frame_sha256: string;
};

/** Two `pairs`, if the texts have moved away from an ID that is still in use. */
type Whereabouts = { pairs: Link[]; perhaps: Link[] };
type Follower = { find(record: Binding): Whereabouts; presentName(note: string): string };
type Stored = { name: string; entry: Entry };
type Placed = Stored & Whereabouts;

/** A whole chapter as it stood before the reviewer. An import has no `lines`. */
type Reading = {
  sha256: string;
  frame_sha256: string;
  partial: boolean;
  date: string;
  lines?: string[];
};

type Sample = {
  method: string;
  seed: string;
  /** How many members it should have. */
  size: number;
  /** How many were drawn, if that was another number. */
  drawn?: number;
  of?: number;
  members: Binding[];
  /** The pairs that were there beside the members, and so have not replaced one. */
  known: string[];
};
type SampleRule = {
  method: string;
  seed: string;
  size: number;
  of: number;
  chapter: string;
  drawn?: number;
};

/** One reviewer's, from a file or from another desk. */
type Work = {
  reviewer: string;
  entries: Entry[];
  readings: { chapter: string; reading: Reading }[];
  samples: { chapter: string; sample: Sample }[];
};
type Line = { fields: NonNullable<Unchecked>; entry: Entry };
type ImportCounts = { count: number; taken: number };

type Mark = "shared" | "added" | "removed" | "elsewhere" | Outcome;
type Piece = { text: string; mark?: Mark };
type Token = { key: string; start: number; end: number; mark?: Mark };

/** The elements of the review page whose type matters. */
interface ReviewElements {
  "[data-comment]": HTMLTextAreaElement;
  "[data-doubtful-first]": HTMLInputElement;
  "[data-elsewhere]": HTMLElement & { firstElementChild: Element };
  "[data-filter]": HTMLSelectElement;
  "[data-import]": HTMLInputElement & { files: FileList };
  "[data-keys]": HTMLInputElement;
  "[data-name]": HTMLInputElement;
  "[data-overview]": HTMLDetailsElement;
  "[data-publish]": HTMLInputElement;
  "[data-seed]": HTMLInputElement;
  "[data-size]": HTMLInputElement;
  "[data-spelling]": HTMLInputElement;
}

/** What review-data.js defines. */
interface ReviewPage {
  data: ReviewData;
  root: URL;
  pairs: Pair[];
  VERDICTS: string[];
  translate(key: string, values?: Record<string, unknown>): string;
  linkOf<S extends SideDigests>(scope: string, upper: S, lower: S): Link<S>;
  onPage(links: { id: string }[]): Pair[];
  element: MakeElement;
  /** Hides the target if that leaves it empty. */
  fill(target: HTMLElement, children: (Node | string)[]): void;
  grouped<T>(values: T[], keyOf: (value: T) => string): (key: string) => T[];
  stringOf(value: unknown): string;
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
    compare(upper: string, lower: string): Record<SideName, Piece[]>;
    difference(oldText: string, newText: string): Piece[];
    changedLines(oldLines: string[], newLines: string[]): Piece[][];
  };
  marking: {
    marked(pieces: Piece[]): (Node | string)[];
    markedAndStruck(pieces: Piece[]): (Node | string)[];
    overlaid(pieces: Piece[], spots: MarkedSpot[], offset?: number): Piece[];
  };
  tracing: {
    remarksOn(pair: Pair): Remark[];
    marksOf(remarks: Remark[], name: SideName): Marks;
    isDoubtful(pair: Pair): boolean;
    isClosedByPass(trace: Trace, pair: Pair): boolean;
  };
  remarks: { linesOf(pair: Pair, remarks: Remark[]): HTMLElement[] };
  edition: {
    short(digest: string): string;
    /** Empty if the ID is not that of a sentence's pair. */
    chapterOf(id: string): string;
    noteOf(id: string): string;
    link(id: string): Link | undefined;
    hasNote(note: string): boolean;
    inNote(note: string): Link[];
    withTexts(scope: string, upper: string, lower: string): Link[];
    onEvidence(scope: string, digest: string): Link[];
    onEvidenceId(scope: string, id: string): Link[];
    isCited(link: Link): boolean;
    /** Of this chapter's cited sentences, in order. */
    claims: string[];
    placeOf(pair: Pair): Place;
  };
  following: {
    follower(records: Binding[]): Follower;
    binds(record: Binding, link: Link): boolean;
    changedContext(record: Binding, link: Link): string[];
    predatesTable(record: Binding, link: Link): boolean;
  };
  store: {
    SHARED: string;
    VERSION_1_DESK: string;
    /** For the tab's own storage. */
    tabKey: string;
    get(desk: string, name: string): Unchecked;
    set(desk: string, changes: Change[]): void;
    setIfRoom(desk: string, name: string, value: unknown): boolean;
    valuesOf(desk: string): Values;
    desks(): string[];
    others(): { label: string; values: Values }[];
    revision(): number;
    hasUnsaved(): boolean;
    problem(): "unavailable" | "full" | "nearly-full" | null;
    onChange(listener: () => void): void;
  };
  desk: {
    tidied(name: unknown): string;
    isSameName(one: string, other: string): boolean;
    openAs(name: string): void;
    rename(name: string): boolean;
    derived<T>(workOut: () => T): () => T;
    id(): string;
    reviewer(): string;
    reviewers(): string[];
    hasWork(): boolean;
    values(): Values;
    get(name: string): Unchecked;
    set(changes: Change[]): void;
    setIfRoom(name: string, value: unknown): boolean;
  };
  entries: {
    isDigest(value: unknown): value is string;
    fieldsOf(value: unknown): NonNullable<Unchecked>;
    read(value: unknown): Entry | null;
    readBinding(value: unknown): Binding | null;
    storedIn(values: Values): Stored[];
    freeName(id: string, reserved?: Set<string>): string;
    bindingTo(pair: Pair): Binding;
    seenOn(entry: Entry, pair: Pair): Entry;
    combined(entries: Entry[], link?: Link): Entry;
    followerOf(records: Binding[]): Follower;
    all(): Placed[];
    heldFor(pair: Pair): Placed[];
    unclearAt(pair: Pair): Placed[];
    entryOf(pair: Pair): Entry | null;
    strays(): Placed[];
    presentName(note: string): string;
    settle(): void;
  };
  reading: {
    read(value: unknown): Reading | null;
    storedIn(values: Values): Work["readings"];
    outdated(): Reading | null;
    confirmation(): Change[];
    changesWith(judged: Pair): Change[];
    changesToTake(chapter: string, incoming: Reading): Change[];
    forExport(): object | undefined;
    forStray(entry: Entry): object | undefined;
    settle(): void;
  };
  sampling: {
    read(value: unknown): Sample | null;
    storedIn(values: Values): Work["samples"];
    rule(): SampleRule | null;
    pairsToReview(): Pair[];
    draw(seed: string, size: number): void;
    drop(): void;
    changesToTake(chapter: string, incoming: Sample): Change[];
    settle(): void;
  };
  context: {
    rowsOf(side: Side, items?: ContextItem[], marks?: Marks): HTMLElement[];
    textOf(side: Side, key: string): string;
    asText(side: Side): string;
    remember(pair: Pair): void;
    recall(digest: string): string | null;
    forgetUnused(): void;
  };
  work: {
    entryOf(pair: Pair): Entry | null;
    stateOf(pair: Pair): "open" | "judged" | "changed" | "unclear";
    verdictOf(pair: Pair): string | null;
    change(changes: Change[]): void;
    judge(pair: Pair, verdict: string): void;
    comment(pair: Pair, words: string, publish: boolean): void;
    canUndo(): boolean;
    undo(): Pair[];
    settle(): void;
  };
  merging: {
    mayTake(name: string): boolean;
    take(incoming: Work): number;
    enterName(name: string): void;
    findOtherWork(): { label: string; fitting: number; work: Work } | null;
  };
  lists: {
    filtered(name: string, doubtfulFirst?: boolean): Pair[];
    progress(): { judged: number; total: number; words: string };
    describeSample(): string;
    claimOf(entry: Entry): string;
    showOverview(shown: Pair[], current: Pair | undefined): void;
    showRecord(): void;
  };
  exporting: {
    FORMAT: string;
    VERSION: number;
    counts(): { verdicts: number; comments: number };
    saveJsonLines(): string;
    saveCsv(): string;
  };
  importing: {
    ImportError: new (message: string) => Error;
    importFile(file: File): Promise<ImportCounts>;
    importWork(incoming: Work): ImportCounts;
  };
  pairView: {
    show(pair: Pair): void;
    earlierVerdicts(pair: Pair): string;
  };
  notices: { show(): void };
  controller: {
    actions: Record<string, () => void>;
    start(): void;
    restart(): void;
    render(): void;
    onRender(renderer: () => void): void;
    showAll(): void;
    enter(): void;
    say(words: string): void;
  };
  names: { commit(): void; focus(): void };
}

declare var anchorpressReview: Review;
