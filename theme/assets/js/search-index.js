// Loads the parts of the search index that a query needs. The compiler writes them to search/.
(() => {
  "use strict";

  // On a large site a short prefix matches more words than are worth loading.
  const COMPLETION_BYTES = 400_000;

  /** @type {<T>(object: Record<string, T>, key: string) => T | undefined} */
  const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);

  // By code point, as the compiler sorts. JavaScript's own order differs past U+FFFF.
  /** @param {string} first @param {string} second */
  function isBefore(first, second) {
    let i = 0;
    while (i < first.length && first[i] === second[i]) i++;
    return (first.codePointAt(i) ?? -1) < (second.codePointAt(i) ?? -1);
  }

  class Index {
    /** @param {IndexFile} contents */
    constructor(contents) {
      this.edition = contents.edition;
      this.entries = contents.entries;
      this.inReport = contents.inReport;
      this.fields = contents.fields;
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

    // A word's postings, each as its distance from the one before.
    /** @param {string} word */
    async gaps(word) {
      return own((await this.loadWords(this.shardOf(word).name)).words, word);
    }

    // For each of a word's postings, the number of that word in its text.
    /** @param {string} word */
    async places(word) {
      const file = await this.load(`places/${this.shardOf(word).name}`);
      return own(/** @type {PlacesFile} */ (file), word);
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
      const words = loaded.flatMap((shard) => Object.keys(shard.words));
      return words.filter((word) => word.startsWith(prefix));
    }

    /** @param {number} number */
    async entry(number) {
      const file = Math.floor(number / this.hitsPerFile);
      const folder = Math.floor(file / this.filesPerFolder);
      const loaded = /** @type {HitsFile} */ (await this.load(`hits/${folder}/${file}`));
      const [url, title, text, described] = loaded.hits[number % this.hitsPerFile];
      return { url, title, text, descriptions: loaded.descriptions[described] };
    }
  }

  /** @type {Index | undefined} */
  let index;
  anchorpressSearch.index = async () => {
    index ??= new Index(/** @type {IndexFile} */ (await anchorpressSearch.load("search/index.js")));
    return index;
  };
})();
