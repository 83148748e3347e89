// Loads the parts of the search index that a query needs. The compiler writes them to search/.
(() => {
  "use strict";

  // On a large site a short prefix matches more words than are worth loading.
  const COMPLETION_BYTES = 250_000;

  /** @type {<T>(object: Record<string, T>, key: string) => T | undefined} */
  const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);

  // By code point, as the compiler sorts. JavaScript's own order differs past U+FFFF.
  /** @param {string} first @param {string} second */
  function isBefore(first, second) {
    let i = 0;
    while (i < first.length && first[i] === second[i]) i++;
    return (first.codePointAt(i) ?? -1) < (second.codePointAt(i) ?? -1);
  }

  // `values` goes by character code, and has each leading digit as a negative number.
  /** @param {string} leading @param {string} last */
  function digitsOf(leading, last) {
    const values = new Int8Array(128);
    for (let i = 0; i < leading.length; i++) values[leading.charCodeAt(i)] = -1 - i;
    for (let i = 0; i < last.length; i++) values[last.charCodeAt(i)] = i;
    return { leading, last, values };
  }

  // In sorted words, or -1.
  /** @param {string[]} words @param {string} word */
  function positionOf(words, word) {
    let [low, high] = [0, words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(words[middle], word)) low = middle + 1;
      else high = middle;
    }
    return words[low] === word ? low : -1;
  }

  class Index {
    /** @param {IndexFile} contents */
    constructor(contents) {
      this.edition = contents.edition;
      this.entries = contents.entries;
      this.inReport = contents.inReport;
      this.fields = contents.fields;
      this.digits = digitsOf(...contents.digits);
      this.hitsPerFile = contents.hitsPerFile;
      this.filesPerFolder = contents.filesPerFolder;
      this.shards = contents.shards.map(([prefix, name, bytes]) => ({ prefix, name, bytes }));
    }

    /** @param {string} name */
    load(name) {
      return anchorpressSearch.load(`search/${name}.js?${this.edition}`);
    }

    /** @param {string} name */
    loadWords(name) {
      return /** @type {Promise<WordsFile>} */ (this.load(`words/${name}`));
    }

    /** @param {string} word */
    shardOf(word) {
      return this.shards.findLast(({ prefix }) => !isBefore(word, prefix)) ?? this.shards[0];
    }

    // The compiler's search/numbers.py describes how they are written.
    /** @param {string} packed */
    numbers(packed) {
      const { leading, last, values } = this.digits;
      const numbers = [];
      let higher = 0;
      for (let i = 0; i < packed.length; i++) {
        const value = values[packed.charCodeAt(i)];
        if (value >= 0) numbers.push(higher * last.length + value);
        higher = value >= 0 ? 0 : higher * leading.length - value;
      }
      return numbers;
    }

    // A word's postings, each as its distance from the one before.
    /** @param {string} word */
    async gaps(word) {
      const shard = await this.loadWords(this.shardOf(word).name);
      return this.numbers(shard.gaps[positionOf(shard.words, word)] ?? "");
    }

    // For each of a word's postings, the number of that word in its text.
    /** @param {string} word */
    async places(word) {
      const { name } = this.shardOf(word);
      const [shard, file] = await Promise.all([this.loadWords(name), this.load(`places/${name}`)]);
      return this.numbers(/** @type {PlacesFile} */ (file)[positionOf(shard.words, word)] ?? "");
    }

    /** @param {string} stem */
    async forms(stem) {
      return [stem, ...(own((await this.loadWords(this.shardOf(stem).name)).stems, stem) ?? [])];
    }

    /** @param {string} prefix */
    async completions(prefix) {
      const needed = new Set([this.shardOf(prefix)]);
      let budget = COMPLETION_BYTES;
      for (const shard of this.shards) {
        if (shard.prefix.startsWith(prefix) && !needed.has(shard) && shard.bytes <= budget) {
          needed.add(shard);
          budget -= shard.bytes;
        }
      }
      const loaded = await Promise.all([...needed].map(({ name }) => this.loadWords(name)));
      const words = loaded.flatMap((shard) => shard.words);
      return words.filter((word) => word.startsWith(prefix));
    }

    /** @param {number} number */
    async entry(number) {
      const file = Math.floor(number / this.hitsPerFile);
      const folder = Math.floor(file / this.filesPerFolder);
      const loaded = /** @type {HitsFile} */ (await this.load(`hits/${folder}/${file}`));
      const [text, fragment, described, ...named] = loaded.hits[number % this.hitsPerFile];
      const [page, title, ...where] = named.map((name) => loaded.names[name]);
      const descriptions = Object.entries(loaded.descriptions[described]).map(
        ([language, description], i) => [language, { ...description, where: where[i] }],
      );
      return { url: page + fragment, title, text, descriptions: Object.fromEntries(descriptions) };
    }
  }

  /** @type {Index | undefined} */
  let index;
  anchorpressSearch.index = async () => {
    index ??= new Index(/** @type {IndexFile} */ (await anchorpressSearch.load("search/index.js")));
    return index;
  };
})();
