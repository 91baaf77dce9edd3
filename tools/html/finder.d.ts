// What finder-entries.js holds: the entries of finder.lua, and as much of Lunr as finder.js uses.

interface FinderEntry {
  title: string;
  text: string;
  href: string;
  place: string;
}

/** A list of FinderEntry, as JSON, in gzip, in base64. */
declare const FINDER_ENTRIES: string;

declare namespace lunr {
  class Token {
    constructor(word: string);
  }
  function stemmer(token: Token): Token;
  class Builder {
    field(name: string, attributes?: { boost: number }): void;
    add(document: { id: number; title: string[]; text: string[] }): void;
    build(): Index;
  }
  class Query {
    static presence: { REQUIRED: number };
    term(terms: string[], options: { presence: number }): Query;
  }
  interface Index {
    query(build: (query: Query) => void): { ref: string }[];
  }
}
