# yaml-language-server: $schema=../generated/spec.schema.json
contract: word-index
version: 1
doc: Ceilings of the word index that a long-lived client keeps. None of them changes what a search finds.

ceilings:
  memory:
    max: 1073741824
    unit: bytes
    class: resource
    overflow: The index is dropped. Ripgrep searches, and chooses the files to rank.
  rankedFileBytes:
    max: 2097152
    unit: bytes
    class: resource
    why: Larger text files are data or build output.
    overflow: Ranking reports the file as `oversized`. It is still indexed for search.
  fileBytes:
    max: 33554432
    unit: bytes
    class: resource
    overflow: The file is not indexed, and ripgrep reads it in every search.
  blockBytes:
    max: 4096
    unit: bytes
    class: resource
    why: A search reads whole blocks. Smaller ones would need more memory.
    overflow: The block ends with the line that it has reached.
  wordLength:
    max: 200
    unit: utf16
    class: resource
    why: A longer run of ASCII letters and digits is encoded data, not a name.
    overflow: The word matches no task. A search still finds it.
  staleFiles:
    max: 200
    unit: items
    class: resource
    why: A search reads changed files whole, which is quicker than indexing them first.
    overflow: Ripgrep searches until the index has caught up.
  watchPercent:
    max: 25
    unit: items
    class: resource
    why: Of the inotify watches that the user may have. Editors and build tools need the rest.
    overflow: Only folders and files with several links are watched. If those are too many, nothing is.
  sweepMs:
    max: 60000
    unit: milliseconds
    class: resource
    why: A few kinds of write make no event.
    overflow: After the next call, every file's stamp is compared in the background.
  idleMs:
    max: 1800000
    unit: milliseconds
    class: resource
    overflow: The watches are given back, and set again after the next call.
  matchMs:
    max: 1000
    unit: milliseconds
    class: resource
    overflow: Ripgrep searches the files that are left.
  listingMs:
    max: 120000
    unit: milliseconds
    class: resource
    overflow: The call goes on without the index.
  matchedText:
    max: 16000000
    unit: utf16
    class: resource
    why: The index's thread hands a search's matching lines to the host all at once.
    overflow: The host searches the files that are left, one by one.
  lineMargin:
    max: 1000
    unit: utf16
    class: resource
    why: It must cover an excerpt, and the longest line that may be a definition.
    overflow: The rest of a long line, on either side of its match, is not handed to the host.
  classifiedLines:
    max: 2000
    unit: items
    class: resource
    why: The index's thread tells definitions from uses for every line, though few are shown.
    overflow: The host outlines the best files itself.
  outlinedAhead:
    max: 50000
    unit: items
    class: resource
    why: Few of a larger tree's outlines would fit, and its memory is better spared.
    overflow: A file's outline is kept only after a search has matched it.
  outlineMemory:
    max: 25165824
    unit: bytes
    class: resource
    overflow: The least recently used outlines are dropped, and made again when a search needs them.
