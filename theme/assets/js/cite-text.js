// Words the citation of a sentence, its link, and the mail that queries it.
(() => {
  "use strict";

  const LONGEST_MAIL = 1900; // Windows and several mail programs fail at about 2,000 characters
  const SHORTEST_CUT = 12;
  // Half of a word or a figure would be another one. A figure's groups may be set apart by spaces.
  const UNFINISHED = /(\p{Cased}{1,30}|(?<![\d.,'’])(\d{1,3}\s){0,5}[\d.,'’]{0,30})$/u;
  const { say } = anchorpressCiting;

  const root = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  root.username = root.password = "";

  /** @type {Citing["linkTo"]} */
  function linkTo({ path }) {
    const address = new URL(path, anchorpressEdition.url ?? root);
    const onDisk = !/^https?:$/.test(address.protocol);
    const onThisComputer = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(address.hostname);
    return {
      address: address.href,
      // A file's address holds the names of the reader's folders, and often the reader's own.
      shared: onDisk ? say("cite.in-files", { path }) : address.href,
      caution: onDisk ? say("cite.on-disk") : onThisComputer ? say("cite.local") : "",
    };
  }

  /** @param {(string | false | null)[]} parts */
  const present = (parts) => /** @type {string[]} */ (parts.filter(Boolean));
  /** @param {(string | false | null)[]} parts */
  const asSentences = (parts) =>
    present(parts)
      .map((part) => (/[.?!…。？！]$/.test(part) ? part : `${part}.`))
      .join(" ");

  /** @param {string} date */
  function dateInWords(date) {
    const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(date) ?? [];
    const name = say("date.months").split(" ")[Number(month) - 1];
    return name ? say("date.format", { year, month: name, day: `${Number(day)}` }) : date;
  }

  /** @param {CitedSentence} sentence @param {Shorten} cut */
  function quotation({ words, columns }, cut) {
    const quoted = say("cite.quoted", { words: cut(words) });
    return columns ? `${quoted} ${say("cite.columns", { columns: cut(columns) })}` : quoted;
  }

  /** @param {CitedSentence} sentence @param {Shorten} cut @param {boolean} credited */
  function source({ chapter }, cut, credited) {
    const { title, authors, publisher, edition, date, draft, audience, id } = anchorpressEdition;
    const names = authors.join("; ");
    const ownName = chapter && chapter !== title && say("cite.chapter", { title: cut(chapter) });
    const issue = [credited && publisher !== names && publisher, date && dateInWords(date)];
    return asSentences([
      credited && names,
      present([cut(title), ownName]).join(", "),
      edition && cut(edition),
      present(issue).join(", "),
      draft && say("cite.draft"),
      audience !== null && say("banner.audience", { audience: cut(audience) }),
      say("cite.identifier", { id }),
    ]);
  }

  /** @param {CitedNote} note */
  const labelled = ({ number, label }) => `${say("card.note", { number })}: ${label}`;

  /** @type {Citing["labelOf"]} */
  function labelOf({ notes, partial }) {
    if (!notes.length) return say("mark.bare");
    const labels = notes.flatMap((note) => [labelled(note), ...note.warnings]);
    return present([...labels, partial && say("mark.partial")]).join(" · ");
  }

  /** @param {CitedSentence} sentence */
  function standing({ notes, caveats, partial }) {
    if (!notes.length) return say("cite.bare");
    const described = notes.flatMap((note) => [
      labelled(note),
      ...note.meanings,
      note.warnings.length > 0 && say("cite.warnings", { labels: note.warnings.join(", ") }),
    ]);
    return asSentences([...described, ...caveats, partial && say("cite.partial")]);
  }

  /** @type {Shorten} */
  const whole = (words) => words;

  /** @type {Citing["citationOf"]} */
  function citationOf(sentence) {
    const lines = [quotation(sentence, whole), source(sentence, whole, true), standing(sentence)];
    return [...lines, linkTo(sentence).shared].join("\n");
  }

  /** @param {number} length @returns {Shorten} */
  const cutAt = (length) => (words) => {
    if (words.length <= length) return words;
    const end = new Intl.Segmenter().segment(words).containing(length)?.index;
    const kept = words.slice(0, end).replace(UNFINISHED, "");
    return `${kept.trimEnd()} […]`;
  };

  /** @param {string} words */
  const encoded = (words) => encodeURIComponent(words.toWellFormed().replace(/\r\n?|\n/g, "\r\n"));

  /** @param {CitedSentence} sentence @param {number} length of each of the report's own texts */
  function mail(sentence, length) {
    const cut = cutAt(length);
    const title = cutAt(Math.min(length, 80))(anchorpressEdition.title).replace(/\s+/g, " ");
    const body = [
      say("cite.mail.opening"),
      "",
      quotation(sentence, cut),
      source(sentence, cut, false),
      cutAt(Math.max(length, 200))(standing(sentence)),
      linkTo(sentence).shared,
      "",
      say("cite.mail.prompt"),
      "",
    ];
    const subject = say("cite.mail.subject", { title });
    return `${anchorpressEdition.mail}?subject=${encoded(subject)}&body=${encoded(body.join("\n"))}`;
  }

  // The longest texts give way first. The link and the identifier always stay whole.
  /** @type {Citing["mailAbout"]} */
  function mailAbout(sentence) {
    for (let length = LONGEST_MAIL; ; length = Math.floor(length * 0.9)) {
      const address = mail(sentence, length);
      if (address.length <= LONGEST_MAIL || length <= SHORTEST_CUT) return address;
    }
  }

  Object.assign(anchorpressCiting, { root, linkTo, labelOf, citationOf, mailAbout });
})();
