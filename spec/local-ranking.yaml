# yaml-language-server: $schema=../generated/spec.schema.json
contract: local-ranking
version: 1
doc: Ceilings of listing files, of scoring them on this machine, and of reading the lists that others made.

ceilings:
  jobMs:
    max: 120000
    unit: milliseconds
    class: resource
    why: For a local ranking that was asked for, unless the configuration lowers `jobTimeoutMs` or `discoveryMs`.
    overflow: The result is `partial` or `unavailable`. The index goes on being built, for the next call.
  cacheBytes:
    max: 67108864
    unit: bytes
    class: resource
    why: The words and outlines of the files that the second stage has read.
    overflow: The cache is emptied before the next ranking.
  filesWithoutIndex:
    max: 10000
    unit: items
    class: resource
    why: Until the index is ready, the caller's thread ranks so many files sooner than a new thread would.
    overflow: The ranking waits for the index.
  batchFiles:
    max: 2000
    unit: items
    class: resource
    why: Past the index's ceiling of memory, files are read in batches, and only their counts are kept.
    overflow: Further files go in the next batch.
  pathSegments:
    max: 5000
    unit: items
    class: resource
    why: The terms of folder and file names are kept, since many paths share them.
    overflow: Those used least recently are worked out again.
  misspeltWords:
    max: 2
    unit: items
    class: resource
    why: Each costs a look-up of some hundred spellings.
    overflow: Shorter words of the title that no file holds stay as they are.
  taskTerms:
    max: 255
    unit: items
    class: resource
    overflow: The weightiest terms of the task are scored.
  lookedUpTerms:
    max: 2048
    unit: items
    class: resource
    overflow: The terms of the title and those that recur are looked up.
  candidates:
    max: 100
    unit: items
    class: resource
    why: The second stage reads and outlines each of them.
    overflow: The other files follow them, in the order of the first stage.
  candidateBytes:
    max: 3145728
    unit: bytes
    class: resource
    why: The second stage's time follows the size of what it reads.
    overflow: A file that would pass it is not a candidate, and follows those that are.
  commits:
    max: 4000
    unit: items
    class: resource
    overflow: Older commits are not read.
  commitMessage:
    max: 600
    unit: utf16
    class: resource
    overflow: The rest of the message is not compared with the task.
  commitFiles:
    max: 20
    unit: items
    class: domain
    why: A commit that changes more files says little about any of them.
    overflow: The commit is left out of the history.
  historyBytes:
    max: 16777216
    unit: bytes
    class: resource
    overflow: Older commits are not read.
  historyMs:
    max: 5000
    unit: milliseconds
    class: resource
    overflow: Files are ranked without history until HEAD moves.
  hookOutput:
    max: 1000000
    unit: utf16
    class: resource
    why: Pi cuts the output of find, ls and grep at 50 KB; another extension may add to it.
    overflow: The hook skips the output as `unparseable_output`.
  hookLine:
    max: 4096
    unit: utf16
    class: resource
    overflow: The line names no file, so the output is `unparseable_output`.
  standardInput:
    max: 33554432
    unit: bytes
    class: resource
    overflow: "`soffit rank` refuses the list of paths."
