// What the scripts of a chapter's cards share through `anchorpressCards`.

/** A figure or a quoted phrase in a chapter, or one part of it. */
type TraceMark = WithData<"outcome">;

interface OptionalElements {
  ".ap-trace": TraceMark;
  "[data-at]": WithData<"at">;
  "[data-step]": WithData<"step">;
}

/** What card-figures.js defines. */
interface FigureList {
  /** The trace that an element of the chapter belongs to. In a link, the link wins. */
  traceAt(element: Element | null): TraceMark | null;
  /** The marker whose card has the trace's evidence: the `open` one, if that will do. */
  markerFor(trace: TraceMark, open: Marker | null): Marker | null;
  /** Call it once the card's body is filled. */
  list(marker: Marker): void;
  /** For each listed trace, the marks in the card that hold it. */
  held(): HTMLElement[][];
  /** Returns the best of the marks that hold it. */
  light(trace: TraceMark): HTMLElement | null;
  showCurrentLine(): void;
  /** The trace that a click or a key in the list asks for. */
  chosenBy(event: Event): TraceMark | null;
  focus(trace: TraceMark): void;
  hasFocus(): boolean;
  clear(): void;
}

/** The link by which a reader left a card, and which of the card's folds were open. */
interface Leaving {
  linkTo: string;
  inSteps: boolean;
  open: boolean[];
}

/** `history.state.card`. A mention has no ID, and goes by its position among the markers. */
interface CardState {
  marker: number;
  id: string;
  leaving?: Leaving;
}

interface Cards {
  // card-markers.js
  markers: Marker[];
  chainOf(id: string): DocumentFragment;
  coveredBy(marker: Marker): Element[];
  markerNamed(hash: string): Marker | null;
  repeatSentence(marker: Marker): HTMLElement;
  sentenceOf(marker: Marker): Element;
  templateOf(id: string): DocumentFragment | undefined;

  // card-passages.js
  /** The sentence or row that a mark is in, for screen readers. */
  around(mark: Element | undefined): string;
  clipPassages(body: Element, marks: HTMLElement[]): void;
  reveal(body: Element, mark: HTMLElement): void;
  scrollWithin(box: Element, element: Element): void;
  showWhole(button: Element): void;

  // card-figures.js
  Figures: new (
    body: HTMLElement,
  ) => FigureList;

  // card-warnings.js
  joinWarnings(content: ParentNode): void;
  keepWarnings(body: Element): void;

  // card-lead.js
  compose(marker: Marker): DocumentFragment;
  /** `name` is the attribute that it is known by. */
  fold(name: string, summary: string, children: Node[]): HTMLDetailsElement;

  // card-order.js
  arrange(body: Element, held: HTMLElement[][]): void;
  bringFirst(mark: HTMLElement): void;
  closest(body: Element, parts: Element[]): Element;

  // card-placement.js
  place(card: HTMLElement, marker: Marker, row: Element | null): void;
  setDocked(docked: boolean, marker: Marker): void;
  showSentence(card: HTMLElement, marker: Marker): void;

  // card-history.js
  remember(marker: Marker | null): void;
  rememberLeaving(card: HTMLElement, marker: Marker, link: Element): void;
  recall(): { marker: Marker; leaving?: Leaving } | null | undefined;
  returnTo(card: HTMLElement, leaving: Leaving): void;
}

declare var anchorpressCards: Cards;
