# yaml-language-server: $schema=../generated/spec.schema.json
contract: local-ranking
version: 1
doc: Ceilings of listing files, of scoring them on this machine, and of reading the lists that others made.

ceilings:
  fileBytes:
    max: 2097152
    unit: bytes
    class: resource
    why: Larger text files are data or build output.
    overflow: The file keeps its row, unscored as `oversized`.
  jobBytes:
    max: 167772160
    unit: bytes
    class: resource
    why: The memory that one ranking may add to the cache. Source code is read first.
    overflow: The remaining files keep their rows, unscored as `not_evaluated`.
  cacheBytes:
    max: 201326592
    unit: bytes
    class: resource
    overflow: The cache is emptied before the next ranking.
  wordLength:
    max: 200
    unit: utf16
    class: resource
    why: A longer run of ASCII letters and digits is encoded data, not a name.
    overflow: The word matches no task.
  taskTerms:
    max: 255
    unit: items
    class: resource
    overflow: The weightiest terms of the task are scored.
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
