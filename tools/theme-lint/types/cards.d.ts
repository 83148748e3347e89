// What the scripts of a chapter's cards share through `anchorpressCards`.

/** A figure or a quoted phrase in a chapter, or one part of it. */
type TraceMark = WithData<"outcome">;

interface OptionalElements {
  ".ap-trace": TraceMark;
  "[data-at]": WithData<"at">;
}

/** What card-figures.js defines. */
interface FigureList {
  /** The trace that an element of the chapter belongs to. In a link, the link wins. */
  traceAt(element: Element | null): TraceMark | null;
  /** The marker whose card has the trace's evidence: the `open` one, if that will do. */
  markerFor(trace: TraceMark, open: Marker | null): Marker | null;
  /** Call it once the card's body is filled. */
  list(marker: Marker): void;
  /** The marks in the card that hold the listed traces, in the order of those. */
  held(): HTMLElement[];
  /** Returns the best of the marks that hold it. */
  light(trace: TraceMark): HTMLElement | null;
  showCurrentLine(): void;
  /** The trace that a click or a key in the list asks for. */
  chosenBy(event: Event): TraceMark | null;
  focus(trace: TraceMark): void;
  clear(): void;
}

interface Cards {
  Figures: new (body: HTMLElement) => FigureList;
  joinQueries(body: Element, marker: Marker): void;
  /** The sentence or row that a mark is in, for screen readers. */
  around(mark: Element | undefined): string;
  clipTo(mark: HTMLElement): boolean;
  reveal(body: Element, mark: HTMLElement): void;
  scrollWithin(box: Element, element: Element): void;
  showWhole(button: Element): void;
}

declare var anchorpressCards: Cards;
