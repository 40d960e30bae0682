# yaml-language-server: $schema=../generated/spec.schema.json
contract: docs-store
version: 1
doc: Ceilings of the readers and the store behind the Unity documentation tools.

ceilings:
  versionPages:
    max: 3
    unit: items
    class: resource
    why: The pages of the Manual, after its index, that are read for the version that they state.
    overflow: The version comes from the folder's path, or from the caller.
  html:
    max: 16777216
    unit: bytes
    class: resource
    why: The largest page of Unity's documentation is under a tenth of this.
    overflow: The build fails with `source_too_large` and names the file.
  htmlNesting:
    max: 256
    unit: levels
    class: resource
    why: Unity's pages nest about twenty elements deep.
    overflow: The build fails with `source_too_large` and names the file.
  heading:
    max: 512
    unit: utf16
    class: resource
    why: A heading is repeated in the path of every section below it. One this long is a tag left open.
    overflow: It is kept as text, and starts no section.
  tableColumns:
    max: 64
    unit: items
    class: resource
    why: A cell that claims to span a million columns would be padded to that width.
    overflow: A span is narrowed to this. No cell is lost.
  includeDepth:
    max: 8
    unit: levels
    class: resource
    overflow: The include is not filled in, and the receipt names it.
  pageReferences:
    max: 1000
    unit: items
    class: resource
    why: Each include or code sample reads a file. They also stop once they have added as much text as a Markdown file may hold.
    overflow: Later ones are not filled in, and the receipt names them.
  threadHeap:
    max: 1073741824
    unit: bytes
    class: resource
    why: All of Unity's documentation needs about a tenth of this on any one thread of a build.
    overflow: The build fails with `source_too_large`.
  readerThreads:
    max: 2
    unit: items
    class: resource
    why: One indexer keeps up with no more, and each costs memory.
    overflow: Further cores stay idle.
  idleThreadTime:
    max: 10
    unit: seconds
    class: resource
    why: An indexing thread waits for a next build, and keeps its memory until it stops.
    overflow: The thread stops, and a later build starts another.
  database:
    max: 1073741824
    unit: bytes
    class: resource
    why: sql.js holds the whole file in memory.
    overflow: The file is not read, and the source fails with `database_incompatible`.
  openDatabases:
    max: 268435456
    unit: bytes
    class: resource
    why: Databases stay in memory between calls.
    overflow: Those unused for longest are closed, but never one that the latest call read.
  selectedDatabases:
    max: 2147483648
    unit: bytes
    class: resource
    why: The databases of one look-up are all in memory together.
    overflow: Each further docset is a `failed` source, whose reason says to select fewer.
  cachedPages:
    max: 16777216
    unit: bytes
    class: resource
    why: Pages that were read stay inflated between calls.
    overflow: Those unused for longest are dropped, and read again when asked for.
  cachedWords:
    max: 16384
    unit: items
    class: resource
    why: The words of quoted pages stay split and stemmed between calls.
    overflow: All are dropped, and each is split again when it is met.
  queryWords:
    max: 1024
    unit: items
    class: resource
    why: Each word costs a pass over the pages that hold it. No query within its own ceiling has more.
    overflow: Later words are not searched for.
  queryNames:
    max: 8
    unit: items
    class: resource
    why: Each dotted name in a query, and each name that an error quotes, is resolved as a symbol.
    overflow: Later names are searched for as words only.
  snippet:
    max: 200
    unit: utf16
    class: presentation
    why: Counts the quoted text, without brackets or a title before it.
    overflow: The quotation ends in an ellipsis, after any hit that it has begun.
  valuesDescribed:
    max: 16
    unit: items
    class: presentation
    overflow: The card of a longer enum names its values without their summaries.
  cards:
    max: 2
    unit: items
    class: presentation
    overflow: Further types of the same name get a row without their members.
  otherVersions:
    max: 3
    unit: items
    class: resource
    why: Each must be opened to be asked about a name that the selected docs lack.
    overflow: Further versions of a docset are not asked.
  indexedSummary:
    max: 400
    unit: utf16
    class: domain
    overflow: The rest of a page's first paragraph counts as prose only.
  typesWeighed:
    max: 32
    unit: items
    class: resource
    why: A short name resembles hundreds of types, and each takes a look-up.
    overflow: Types that resemble it less are not considered for near names.
  nearNames:
    max: 3
    unit: items
    class: presentation
    overflow: Less similar names are not offered.
  nameSegments:
    max: 32
    unit: items
    class: resource
    why: No C# name has this many parts.
    overflow: The text is not a name, and resolves to no symbol.
