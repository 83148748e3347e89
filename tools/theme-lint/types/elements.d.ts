// The elements that the templates always provide, by the selector that a script finds them with.
// Declared here so that the shipped scripts need no casts. Any other selector may give null.

type WithData<Name extends string, Base = HTMLElement> = Base & { dataset: Record<Name, string> };
type Marker = WithData<"opens", HTMLAnchorElement>;

type MakeElement = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
) => HTMLElementTagNameMap[Tag];

interface RequiredElements {
  header: HTMLElement;

  "#card_title": HTMLElement;
  ".ap-card__body": HTMLElement;
  ".ap-card__sentence": HTMLElement;
  "[data-sidecar]": HTMLAnchorElement;

  "[data-map-help]": HTMLElement;
  "[data-pinned-name]": HTMLElement;
  "[data-pinned-count]": WithData<"wording">;
  "[data-pinned-link]": HTMLAnchorElement;
  "[data-release]": HTMLButtonElement;

  '[name="words"]': HTMLInputElement;
  '[name="source"]': HTMLSelectElement;
  '[name="status"]': HTMLSelectElement;
  "[role=status]": WithData<"wording">;
  ".ap-key": HTMLElement;

  "[data-record]": HTMLElement;
  "[data-review]": WithData<"root">;
  "[data-sheet]": HTMLScriptElement;

  "[data-search-results]": HTMLElement;
}

/** Elements of which a page has any number, or none. */
interface OptionalElements {
  "[data-opens]": Marker;
  "[data-chain]": WithData<"chain">;
  "[data-shared]": WithData<"shared">;
  "[data-text], [data-excerpt]": HTMLElement;

  ".ap-map": SVGSVGElement & { parentElement: HTMLElement };
  "[data-pinned]": HTMLElement;
  "[data-ends]": WithData<"ends", SVGElement>;

  "[data-filter]": HTMLElement;
  ".ap-matrix": HTMLTableElement & { tHead: HTMLTableSectionElement; parentElement: HTMLElement };

  "[data-verdict]": WithData<"verdict", HTMLButtonElement>;

  "input[data-search]": HTMLInputElement & { parentElement: HTMLElement };
  "[data-hit]": HTMLAnchorElement;
}

interface ParentNode {
  querySelector<S extends keyof RequiredElements>(selector: S): RequiredElements[S];
  querySelector<S extends keyof OptionalElements>(selector: S): OptionalElements[S] | null;
  querySelectorAll<S extends keyof OptionalElements>(selector: S): NodeListOf<OptionalElements[S]>;
}

interface Element {
  closest(selector: ".ap-search" | "article" | "[lang]"): HTMLElement;
  closest<S extends keyof OptionalElements>(selector: S): OptionalElements[S] | null;
}

/** The interface text, from assets/text/<language>.js. */
declare var anchorpressText: Record<string, string>;

/** One table of a chapter's matrix, as matrix.js holds it. */
interface MatrixTable {
  element: OptionalElements[".ap-matrix"];
  heads: HTMLTableCellElement[];
  rows: { element: HTMLTableRowElement; words: string; statuses: string[]; columns: number[] }[];
}
