# yaml-language-server: $schema=../generated/spec.schema.json
contract: unity-docs
version: 1
doc: Builds offline databases of Unity's and its packages' documentation, and looks things up in them.

ceilings:
  identity: { max: 2048, unit: utf16, class: identity, why: A clipped page id or path names something else. }
  name: { max: 256, unit: utf16, class: identity, why: Docset ids and versions are passed back as selectors. }
  description: { max: 2048, unit: utf16, class: presentation }
  query: { max: 2048, unit: utf16, class: domain }
  listArgument: { max: 1024, unit: items, class: resource }
  rows: { max: 50, unit: items, class: [domain, presentation] }
  sources: { max: 128, unit: items, class: [domain, resource], why: A missing source would hide a gap in coverage. }
  sections: { max: 128, unit: items, class: presentation }
  headings: { max: 2048, unit: items, class: presentation }
  requestedText: { max: 50000, unit: utf16, class: domain }
  pageText: { max: 50001, unit: utf16, class: [domain, presentation], why: The largest `maxChars` and an ellipsis. }
  excerpt:
    max: 2000
    unit: utf16
    class: presentation
    why: A longer section gives the paragraphs and the lines of code that fit the query best, with an ellipsis for each gap.
  rowCode: { max: 320, unit: utf16, class: presentation }
  rowsWithExamples:
    max: 3
    unit: items
    class: presentation
    overflow: Later rows of a how-to question get one line of code, as those of any other search do.
  symbolsInFull:
    max: 3
    unit: items
    class: presentation
    overflow: The report gives each later symbol's first overload and first sentence, and counts its other overloads.
  members: { max: 512, unit: items, class: presentation }
  cardText: { max: 4000, unit: utf16, class: presentation, why: Counts the signatures on one page of a type's members. }
  advice: { max: 16, unit: items, class: presentation }
  docsets: { max: 128, unit: items, class: presentation }
  checks: { max: 128, unit: items, class: presentation }
  checkRows: { max: 20, unit: items, class: domain }
  stages: { max: 16, unit: items, class: domain }
  skipped: { max: 128, unit: items, class: presentation }
  headingLevel: { max: 6, unit: levels, class: domain }
  dto: { max: 262144, unit: json-bytes, class: resource }
  report: { max: 65536, unit: bytes, class: presentation }
  infoTime: { max: 60, unit: seconds, class: resource }
  lookupTime: { max: 120, unit: seconds, class: resource }
  validateTime: { max: 300, unit: seconds, class: resource }
  buildTime: { max: 3600, unit: seconds, class: resource }
  expectedWithin:
    max: 5
    unit: items
    class: domain
    overflow: Later rows do not count toward what a validation check expects.
  sampledChecks:
    max: 3
    unit: items
    class: resource
    overflow: A docset without configured checks is asked for this many of its titles, and of its symbols.
  headingsReported:
    max: 40
    unit: items
    class: presentation
    overflow: The report of a cut page counts the other headings. The DTO has them.
  gapsReported:
    max: 3
    unit: items
    class: presentation
    overflow: A report counts the other docsets that could not be searched for the same reason. The DTO has them.
  skippedReported:
    max: 5
    unit: items
    class: presentation
    overflow: A build's report counts the other skipped sources.
  download: { max: 10485760, unit: bytes, class: resource, overflow: The download is refused. }
  downloadTime: { max: 45, unit: seconds, class: resource, overflow: "The download is refused, redirects included." }
  downloads: { max: 268435456, unit: bytes, class: resource, overflow: A build that downloads more in all fails. }
  redirects: { max: 10, unit: items, class: resource, overflow: The download is refused. }
  parallelDownloads: { max: 6, unit: items, class: resource, overflow: Further downloads wait. }
  links: { max: 5000, unit: items, class: resource, overflow: The build fails and asks for `llmsSection` or `limit`. }
  settingsFile:
    max: 4194304
    unit: bytes
    class: resource
    why: Covers config.json, package.json, packages-lock.json and ProjectVersion.txt.
    overflow: The file is refused, by name.
  markdownFile: { max: 10485760, unit: bytes, class: resource, overflow: "The file is refused, by name." }
  xmlFile: { max: 33554432, unit: bytes, class: resource, overflow: "The file is refused, by name." }
  markupNesting: { max: 100, unit: levels, class: resource, overflow: "The Markdown or XML file is refused, by name." }
  csharpFile: { max: 8388608, unit: bytes, class: resource, overflow: The file is skipped and named in the receipt. }
  csharpNesting:
    max: 100
    unit: levels
    class: resource
    why: Covers declarations, `#if` branches, interpolated strings and the tags of a comment.
    overflow: The file is skipped and named in the receipt.
  condition:
    max: 2000
    unit: utf16
    class: resource
    why: The expression of one `#if`.
    overflow: The file is skipped and named in the receipt.
  conditionSymbols:
    max: 8
    unit: items
    class: resource
    why: Finding the symbols that select a branch of `#if` tries every combination of them.
    overflow: Further symbols are taken as all defined or all undefined.
  configurations:
    max: 32
    unit: items
    class: resource
    why: A C# file is parsed once for each set of `#if` branches that exclude one another.
    overflow: The receipt names the file as read in part.
  parseSteps:
    max: 20
    unit: items
    class: resource
    why: The C# parser's steps for each character of a file.
    overflow: The file is skipped and named in the receipt.
  parseMemory:
    max: 268435456
    unit: bytes
    class: resource
    why: The C# parser keeps every reading of ambiguous code, such as a long run of `a<`.
    overflow: The file is skipped and named in the receipt.
  apiSummary:
    max: 400
    unit: utf16
    class: presentation
    overflow: A symbol's summary ends after an earlier paragraph, in an ellipsis. Its page has the whole text.
  constantValue:
    max: 120
    unit: utf16
    class: presentation
    why: A longer value, such as a shader's source, says less than the constant's name.
    overflow: The signature leaves the value out.
  xmlHead:
    max: 4096
    unit: bytes
    class: resource
    why: The start of an XML file in a package or under Assets, which tells whether it is documentation.
    overflow: A file whose `<doc>` begins later is read only if it is named.
  usings:
    max: 256
    unit: items
    class: resource
    why: The `using` lines in force at one place of a C# file. Each name there is looked up in all of them.
    overflow: The file is skipped and named in the receipt.
  comparedOverloads:
    max: 256
    unit: items
    class: resource
    why: If no overload has the very parameters that `inheritdoc` asks for, the closest is sought among these.
    overflow: Later overloads are not compared.
  inheritedDocs:
    max: 64
    unit: levels
    class: resource
    why: How far a chain of base types or of `inheritdoc` is followed.
    overflow: The comment says where to find the text instead.
  parallelBuilds:
    max: 4
    unit: items
    class: resource
    why: Each build takes some hundred megabytes. A machine with fewer cores runs fewer.
    overflow: A sync's further builds wait.
  synced: { max: 512, unit: items, class: presentation }
  configEntries: { max: 10000, unit: items, class: resource }
  configLockTime:
    max: 30
    unit: seconds
    class: resource
    overflow: The build fails with `config_locked`. Its database stays published.
  renameTime:
    max: 2
    unit: seconds
    class: resource
    why: Windows refuses to replace a file while a reader or a virus scanner has it open, so a rename is retried.
    overflow: The build fails with `write_failed`.

types:
  Identity: { exact: identity }
  Name: { exact: name }
  Description: { clip: description }
  Detail: { clip: description, nullable: true }
  Query: { exact: query, format: text }
  Argument: { exact: identity }
  Setting: { exact: identity, nullable: true }
  Arguments: { all: listArgument, of: Argument }
  DocsetIds: { all: configEntries, of: Argument }
  VersionMatch:
    enum:
      exact: The docs are for the project's own version.
      minor-line: The docs are for the project's minor line, such as 6000.4.
      nearest-patch: The docs are for the closest lower patch of that line, or else the closest higher.
  Stage:
    enum:
      source: Finding the sources, and downloading the remote ones.
      ingestion: Reading pages.
      database: Writing the new database beside its target.
      publication: Renaming it into place.
      configuration: Recording it in config.json.
      source_configuration: Recording where staged sources came from.
  SkipCause:
    enum:
      unreadable: A document could not be read or parsed. Look-ups in the docset are `partial`.
      encoding: A document is not in UTF-8 and names no other encoding. Look-ups are `partial`.
      download: A document could not be downloaded. Look-ups are `partial`.
      syntax: A C# file could be read only in part. Look-ups are `partial`.
      characters: A page of Unity's own docs is not UTF-8. It is indexed without the characters that are not.
      reference: An include or a code sample could not be filled in. Its page says so in its place.
      outside: A link leads out of the package, or off the site of the llms.txt.
      file_type: The file is in no format that builds read, or is the HTML of a Markdown file beside it.
      tests: The folder holds tests or samples, whose code is not API.
      hidden: The file or folder is hidden, or holds dependencies.
  StageState: { enum: [started, completed] }
  SourceMode:
    enum:
      local_unity: Unity's offline HTML.
      explicit: Markdown at `sourcePath`.
      embedded-package: A package under the project's `Packages`.
      package-cache: A package in the project's `Library/PackageCache`.
      staged: llms.txt, HTML or XML documentation.
      explicit+staged: A package's Markdown and staged sources together.

shapes:
  Selectors:
    projectPath?: { type: Argument, doc: "Unity project whose version to match. Default: the working directory." }
    docset?: Argument
    profile?: { type: Argument, hidden: true }
    version?: { type: Argument, doc: Unity version. }
    db?: { type: Argument, hidden: true }
    dbDir?: { type: Argument, hidden: true }
  Omissions:
    rows: { tally: omitted }
    fields: { tally: clipped }
  Row:
    $doc: A page, a section of one or a symbol. Pass `pageId` and `docsetId` on together.
    pageId: Identity
    docsetId: Name
    version?: { exact: name, nullable: true }
    title?: Detail
    headingPath?: Detail
    snippet?: { clip: description, nullable: true, doc: "Hits stand in [brackets], except in code." }
    text?: { clip: excerpt, doc: "On the best row of a search: its section as Markdown, with its code and no marks." }
    code?:
      {
        clip: rowCode,
        doc: "On the other rows of a search: a member's first overload, or the lines of an example that fit best.",
      }
    fullName?: Detail
    shortName?: Detail
    kind?: Detail
    signature?: Detail
    summary?: Detail
    exact?: { type: boolean, doc: "On symbols: false marks a near name, not the one that was asked for." }
    obsolete?: boolean
    requestedVersion?: { exact: name, nullable: true }
    versionMatch?: { type: VersionMatch, nullable: true }
  Member:
    $doc: A line of a type's card.
    memberOf: { type: Description, doc: The full name of the type whose card this is. }
    name: Description
    kind: Description
    signature: { clip: cardText, doc: "Its first overload, shortened. Only its name if it is inherited or obsolete." }
    otherOverloads?: count
    summary?: { type: Description, doc: On the values of a short enum. }
    obsolete?: boolean
    inheritedFrom?: Description
  Source:
    docsetId: Name
    status:
      enum:
        queried: It answered.
        excluded: Its recorded kind cannot hold the requested corpus, so it was not searched.
        missing: Its database file does not exist, or the project needs it and has yet to be synced.
        failed: Its database is damaged, unreadable or in another format.
    reason?: Description
    lacks?: { type: Description, doc: "On a queried source: what its build left out, so that a miss proves nothing." }
    edited?:
      type: boolean
      doc: Its embedded or local package has changed since it was built. Checked where it gave a row, and on a miss.
  Section:
    headingPath: Description
    text: { clip: pageText }
    tokenEstimate?: { type: count, doc: "Of the whole section, at four characters a token." }
  Metadata:
    pageCount?: Detail
    sectionCount?: Detail
    symbolCount?: Detail
    builtAt?: Detail
    version?: Detail
    docsetId?: Detail
    docsetKind?: Detail
    docsetTitle?: Detail
    packageName?: Detail
    packageVersion?: Detail
    readerRevision?: Detail
    lacks?: { clip: description, doc: What its build left out. }
    apiLacks?: { clip: description, doc: The part of that which may have declared symbols. }
  Status:
    docsetId: Name
    dbExists: boolean
    usable?: { type: boolean, doc: False if the file exists and cannot be queried. }
    outdated?: { type: boolean, doc: "An earlier release built it. It answers, and a rebuild would improve it." }
    title?: Detail
    enabled?: boolean
    selected?: { type: boolean, doc: A look-up with the same selectors would use it. }
    needsSync?: { type: boolean, doc: "The project has this package or Unity version, and a sync has yet to build it." }
    sourceRemote?: boolean
    sourceExists?: { type: boolean, nullable: true, doc: Null for a remote source. }
    metadata?: Metadata
  Check:
    kind: { enum: [search, symbol, integrity] }
    query: Description
    passed: boolean
    resultCount: count
    problem?: Description
  DocsetChecks:
    docsetId: Name
    intact: { type: boolean, doc: "The file passed its integrity check. If not, that is its one check." }
    checkCount: count
    passed: { type: boolean, nullable: true, doc: Null if there was nothing to check. }
    checks: { first: checks, of: Check }
  StageRecord:
    stage: Stage
    state: StageState
  Effects:
    dispatched: { type: boolean, doc: The build began. }
    possibleChanges: { type: boolean, doc: Files may have changed. The stages say how far it got. }
    stages: { all: stages, of: StageRecord }
    replaySafe: { const: false }
  Skipped:
    $doc: A file, link or reference that a build left out.
    source: Description
    cause: SkipCause
    reason: Description
  Lookup:
    rows: { first: rows, of: Row }
    advice?:
      { first: advice, of: Description, doc: "What a pasted error calls for, or what other versions say of a name." }
    coverage: { all: sources, of: Source }
    observedRows: { type: count, doc: "Rows found within the limit, not all matches in the corpus." }
    queryLimited: { const: true }
    omissions: Omissions
  Receipt:
    dbPath: Identity
    docsetId: Name
    pages: count
    sections: count
    symbols: count
    skippedCount: { type: count, doc: "Files, links and references that are not in the database." }
    skipped: { first: skipped, of: Skipped, doc: Documents that could not be read come first. }
    assetCount?: { type: count, doc: "Media, scripts, style sheets and Unity's assets, which are only counted." }
    elapsedSeconds: number
    requestedLimit: { integer: { min: 1 }, nullable: true, doc: The cap asked for. No promise of completeness. }
    sourceMode: SourceMode
    sourceReadbackVerified: { const: false }
    effects: Effects
    omissions: Omissions
  SyncedDocset:
    docsetId: Name
    name: { type: Description, doc: "The package's name, `Unity` or `Assets`." }
    version?: Description
    status:
      enum:
        built: This sync built it.
        current: It was built already, and its source has not changed.
        empty: The package holds no docs and no public code.
        disabled: config.json has it disabled, so it was left alone.
        failed: It could not be built. Any earlier database is unchanged.
    reason?: { type: Description, doc: "Why it failed, and what to do." }
    pages?: count
    symbols?: count
    problems?: { first: skipped, of: Description, doc: Files that its build could not read whole. }
  BuildTarget:
    dbDir?: { type: Argument, doc: "Output folder. Default: the user's own." }
    db?: { type: Argument, doc: Output file. }
    force: { type: boolean, default: false, doc: Replace an existing database. }
    limit?: { integer: { min: 1 }, doc: Most pages. }
    register: { type: boolean, default: true, doc: Add it to the configuration. }
  ValidationQuery:
    $open: true
    kind?: { enum: [search, symbol], doc: "Default: search." }
    query: Query
    expect?: Arguments
  DatabaseEntry:
    $open: true
    sourcePath?: Setting
    dbPath?: Setting
  DocsetEntry:
    $extends: DatabaseEntry
    $open: true
    kind?: Setting
    title?: Setting
    packageName?: Setting
    packageVersion?: Setting
    sourceKind?: Setting
    sourceUrl?: Setting
    projectPath?: Setting
    revision?:
      {
        type: Setting,
        doc: "Which copy of the package a project had: `registry`, a commit, an editor's line or a folder's digest.",
      }
    stamp?: { type: Setting, doc: The state of its source at its build. A sync rebuilds it when that changes. }
    priority?: number
    enabled?: boolean
    validationQueries?: { all: configEntries, of: ValidationQuery }
  Config:
    $doc: The file `~/.pi/unity-docs/config.json`. Keys that are not listed are kept.
    $extends: DatabaseEntry
    $open: true
    schemaVersion?: { const: 1, doc: Absent means 1. }
    databases?: { map: configEntries, key: name, of: DatabaseEntry }
    activeVersion?: Setting
    docsets?: { map: configEntries, key: identity, of: DocsetEntry }
    profiles?: { map: configEntries, key: identity, of: DocsetIds }
    activeProfile?: Setting
    withoutDocs?:
      {
        map: configEntries,
        key: identity,
        of: Setting,
        doc: The stamp of each package in which a sync found nothing to index.,
      }

envelope: { schemaVersion: $version }

errors:
  message: description
  codes:
    invalid_arguments: The arguments break the input contract, or contradict each other.
    invalid_identity: A docset id or version is empty or too long.
    invalid_config: config.json is unreadable, malformed or from a newer release. It is left untouched.
    config_locked: Another process held config.json for too long.
    unknown_docset: No docset has that id.
    docset_disabled: The docset is configured with `enabled` false.
    unknown_profile: The requested or active profile is not defined.
    unknown_version: No database is configured for that Unity version.
    invalid_project: The project cannot be found, or its ProjectVersion.txt names no version.
    project_version_unavailable: No database is on the project's minor line.
    selection_limit: More sources were selected than one call can cover.
    source_unavailable: No selected source could be queried.
    database_missing: The database file does not exist. Look-ups report it as a `missing` source.
    database_damaged: The database is cut short or corrupt. Look-ups report it as a `failed` source.
    database_incompatible: Another program or format version wrote the database. A `failed` source too.
    database_unreadable: The database file cannot be read. A `failed` source too.
    page_not_found: No selected docset has the page.
    ambiguous_page: Several docsets have the page.
    docs_not_installed: No source was given and no installed editor has documentation.
    source_not_found: A source path does not exist.
    source_invalid: A source is not what it should be, such as a folder without `Manual`, or malformed XML.
    package_not_found: The project has no such package.
    source_empty: The sources hold no page with text.
    source_too_large: A source is over a ceiling of size or nesting.
    section_not_found: The llms.txt has no such section.
    url_refused: A URL or a redirect is not HTTPS, holds credentials or leads to an address that is not public.
    download_failed: A download failed, or was over its size or time.
    database_exists: The target exists and `force` is not set.
    sync_failed: None of the docsets that the project needs could be built.
    write_failed: The database or the configuration could not be written.
    contract_overflow_or_shape: The answer breaks the contract, as when an identity is over its ceiling.
    cancelled: The caller cancelled.
    timeout: The operation's deadline passed.
    operation_failed: Anything else.
  runtime:
    input: invalid_arguments
    cancelled: cancelled
    timeout: timeout
    contract: contract_overflow_or_shape
    unexpected: operation_failed

operations:
  unity_docs_search:
    operation: search
    title: Search Unity docs
    doc: Search the Unity Manual, Scripting API and package docs for this project. Use it for a how-to question, keywords, or the first lines of a C# compiler or Console error. The best result comes with its text and code.
    readOnly: true
    input:
      $extends: Selectors
      query: Query
      limit: { integer: { min: 1, max: rows }, default: 8 }
      corpus?: { enum: [Manual, ScriptReference, Package] }
      docsets?: { type: Arguments, hidden: true }
    result:
      $extends: Lookup
      completeness:
        enum:
          complete: Every source that could hold the answer was queried.
          partial: Some source was missing, failed, `lacks` pages or is `edited`.
          excluded: No source can hold the corpus, so nothing was searched. No evidence of absence.
    evidence:
      coverage?: { all: sources, of: Source }
    budget: dto
    shed: [rows]
    report: [{ clip: report }]
    deadline: lookupTime

  unity_docs_symbol:
    operation: symbol
    title: Look up a Unity symbol
    doc: "Look up a Unity or package API when you know its C# name. A member gives its overloads and summary; a class or enum gives its base, members or values; a renamed API gives the nearest names."
    readOnly: true
    input:
      $extends: Selectors
      name: Query
      limit: { integer: { min: 1, max: rows }, default: 8 }
      docsets?: { type: Arguments, hidden: true }
    result:
      $extends: Lookup
      completeness: { enum: [complete, partial] }
      members: { page: members, of: Member, offset: earlierMembers, pool: { field: signature } }
      furtherRows?: { type: count, doc: Symbols of this name that `limit` left out. }
      withoutSymbols?:
        all: sources
        of: Name
        doc: If no row is exact, the docsets that list no symbols. Their prose may still describe the name.
    evidence:
      coverage?: { all: sources, of: Source }
    budget: dto
    shed: [rows]
    report: [{ clip: report }]
    deadline: lookupTime

  unity_docs_show:
    operation: show
    title: Show a Unity docs page
    doc: Read a whole Unity or package docs page as Markdown, when a search or symbol result is not enough.
    readOnly: true
    input:
      $extends: Selectors
      page: { type: Query, doc: "A page id from a result, a title or a C# name." }
      sections?: { all: listArgument, of: Argument, doc: Only headings that contain one of these. }
      maxChars: { integer: { min: 500, max: requestedText }, default: 6000 }
      docsets?: { type: Arguments, hidden: true }
    result:
      page: Row
      sections:
        page: sections
        of: Section
        omitted: omissions.rows
        markdown: true
        pool: { field: text, lowerBy: maxChars, flag: truncated }
      truncated: boolean
      headingSelection:
        enum:
          all: No filter was given.
          filtered: Only the sections that the filter matched.
          fallback_all: The filter matched no heading, so all sections were selected.
      selectedSections: { type: count, doc: Before the size cut. }
      headings: { first: headings, of: Description, doc: "The heading path of every section, selected or not." }
      coverage: { all: sources, of: Source }
      omissions: Omissions
    evidence:
      coverage?: { all: sources, of: Source }
    budget: dto
    shed: [headings]
    report: [{ clip: report }]
    deadline: lookupTime

  unity_docs_info:
    operation: info
    title: Unity docs status
    doc: List the Unity docsets that are set up, and which of them match the project.
    readOnly: true
    input:
      $extends: Selectors
      discover: { type: boolean, default: false, doc: Also list installed editors that have docs. }
    result:
      dbExists: { type: boolean, doc: Of the first selected database. }
      metadata?: Metadata
      projectVersion?: Name
      resolvedDocsVersion?: Name
      versionMatch?: VersionMatch
      docsets: { first: docsets, of: Status }
      installedVersions?: { first: docsets, of: Name, doc: With `discover`. Newest first. }
      omissions: Omissions
    budget: dto
    shed: [docsets]
    report: [{ clip: report }]
    deadline: infoTime

  unity_docs_validate:
    operation: validate
    title: Validate Unity docs
    doc: Check that Unity docs databases are intact and answer known queries.
    readOnly: true
    input:
      $extends: Selectors
      limit: { integer: { min: 1, max: checkRows }, default: 5 }
      docsets?: { type: Arguments, hidden: true }
    result:
      passed: count
      total: count
      failed: count
      docsets: { first: docsets, of: DocsetChecks }
      omissions: Omissions
    evidence:
      coverage?: { all: sources, of: Source }
    budget: dto
    shed: [docsets.checks]
    report: [{ clip: report }]
    deadline: validateTime

  unity_docs_sync:
    operation: sync
    title: Build a Unity project's docs
    doc: Build whatever docs a Unity project lacks, for its own versions of Unity and of each package. Quick if none.
    readOnly: false
    input:
      projectPath?: { type: Argument, doc: "Default: the working directory." }
      sourcePath?: { type: Argument, doc: "Unity's Documentation/en, if no installed editor has it." }
      force: { type: boolean, default: false, hidden: true, doc: Also rebuild what is up to date. }
    result:
      projectPath: Identity
      projectVersion: Name
      built: count
      current: count
      failed: { type: count, doc: The sync goes on past these and still succeeds. }
      docsets: { first: synced, of: SyncedDocset, doc: Those that failed come first. }
      elapsedSeconds: number
      omissions: Omissions
    evidence:
      built?: { all: configEntries, of: Name, doc: The docsets that were finished before the failure. They are kept. }
    budget: dto
    shed: [docsets]
    report: [{ clip: report }]
    deadline: buildTime

  unity_docs_build_database:
    operation: build_database
    title: Build the Unity docs database
    doc: Index Unity's offline Manual and Scripting API. Needed once per Unity version.
    readOnly: false
    input:
      $extends: BuildTarget
      sourcePath?: { type: Argument, doc: "Holds Manual and ScriptReference. Default: an installed editor's." }
      version?: { type: Argument, doc: "Default: what its pages and its path say." }
    result:
      $extends: Receipt
      version: Name
      limitPolicy: { const: page_limit }
    evidence:
      effects?: Effects
    budget: dto
    shed: [skipped]
    report: [{ clip: report }]
    deadline: buildTime

  unity_docs_build_docset:
    operation: build_docset
    title: Build a Unity package docset
    doc: Index a package's docs from its Documentation~ folder, an llms.txt, HTML or C# XML docs. Sources combine.
    readOnly: false
    openWorld: true
    input:
      $extends: BuildTarget
      docsetId?: { type: Argument, doc: "Default: the package name." }
      sourcePath?: { type: Argument, doc: Documentation~ or its parent. }
      packageName?: { type: Argument, doc: Found in projectPath. }
      projectPath?: Argument
      packageVersion?: Argument
      title?: Argument
      llmsUrl?: Argument
      llmsSection?: Argument
      gitbookLlmsUrl?: { type: Argument, doc: Same as llmsUrl. }
      gitbookSection?: { type: Argument, doc: Same as llmsSection. }
      htmlUrls?: Arguments
      htmlFiles?: Arguments
      htmlSplitLevel?: { integer: { min: 1, max: headingLevel }, doc: A page per heading of this level. }
      xmlDocs?: Arguments
    result:
      $extends: Receipt
      packageVersion?: Name
      selected?:
        { type: boolean, doc: "False if look-ups from here pass over it, as in a project that lacks the package." }
      limitPolicy: { const: source_dependent }
    evidence:
      effects?: Effects
    budget: dto
    shed: [skipped]
    report: [{ clip: report }]
    deadline: buildTime
