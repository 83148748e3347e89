// What the scripts that cite and query a sentence share through `anchorpressCiting`.

interface OptionalElements {
  "[data-chapter]": WithData<"chapter" | "chapterTitle">;
  "[data-cite]": Marker;
  "[data-cite-start]": HTMLButtonElement;
  "[data-sentence]": HTMLElement;
  "article [data-sentence]": HTMLElement;
}

interface DocumentEventMap {
  "ap:card": CustomEvent<{ marker: Marker; card: HTMLElement }>;
}

/** From assets/edition.js. */
declare var anchorpressEdition: {
  id: string;
  title: string;
  authors: string[];
  publisher: string | null;
  edition: string | null;
  date: string | null;
  url: string | null;
  contact: string | null;
  /** The contact as a `mailto:` address. */
  mail: string | null;
  draft: boolean;
  audience: string | null;
};

interface CitedNote {
  number: string;
  label: string;
  /** Of a label that a reader might take for support. */
  meanings: string[];
  warnings: string[];
}

interface CitedSentence {
  words: string;
  /** Of a table's row: the header. */
  columns: string;
  chapter: string;
  /** From the site's root, with the fragment. */
  path: string;
  notes: CitedNote[];
  /** What its cards say has not been checked, whatever their status. */
  caveats: string[];
  /** It has notes, and also words that none of them covers. */
  partial: boolean;
}

type Shorten = (words: string) => string;

interface Citing {
  say(key: string, values?: Record<string, string>): string;
  /** With one of its markers, the sentence's address is that marker's. */
  read(sentence: Element, marker?: Marker): CitedSentence;

  root: URL;
  /** `shared` is what a citation or a mail may say of the address. */
  linkTo(sentence: CitedSentence): { address: string; shared: string; caution: string };
  labelOf(sentence: CitedSentence): string;
  citationOf(sentence: CitedSentence): string;
  mailAbout(sentence: CitedSentence): string;

  make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes: Record<string, string>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag];
  /** With a `sign`, the words of `key` are only its name. */
  button(key: string, action: () => void, sign?: string): HTMLButtonElement;
  controlsFor(sentence: CitedSentence): HTMLElement[];
}

declare var anchorpressCiting: Citing;
