# yaml-language-server: $schema=../generated/spec.schema.json
contract: discovery
version: 1
doc: Finds the files that mention a set of patterns, and says how much of the scope was really searched.

ceilings:
  queries: { max: 8, unit: items, class: [domain, resource] }
  roots: { max: 10, unit: items, class: [domain, resource] }
  cells:
    {
      max: queries * roots,
      unit: items,
      class: [domain, resource],
      why: A missing cell would hide a gap in the search.,
    }
  pattern: { max: 2000, unit: utf16, class: domain }
  queryId: { max: 80, unit: utf16, class: domain }
  path: { max: 4096, unit: utf16, class: identity, why: A clipped path names another file. }
  globs: { max: 20, unit: items, class: domain }
  glob: { max: 300, unit: utf16, class: domain }
  candidates: { max: 20, unit: items, class: [domain, presentation] }
  excerpts: { max: 5, unit: items, class: [domain, presentation] }
  excerpt: { max: 300, unit: utf16, class: [resource, presentation] }
  exclusions: { max: 32, unit: items, class: presentation }
  exclusion: { max: 300, unit: utf16, class: presentation }
  disclosures: { max: 8, unit: items, class: presentation }
  decisionCodes: { max: 32, unit: items, class: presentation }
  description: { max: 500, unit: utf16, class: presentation }
  code: { max: 100, unit: utf16, class: presentation }
  providers: { max: 32, unit: items, class: presentation }
  fallbacks: { max: 32, unit: items, class: presentation }
  providerId: { max: 200, unit: utf16, class: presentation }
  packageName: { max: 200, unit: utf16, class: presentation }
  packageVersion: { max: 100, unit: utf16, class: presentation }
  requestedMatches: { max: 1000, unit: items, class: domain }
  requestedSnippet: { max: 4000, unit: utf16, class: domain }
  searchSeconds: { max: 120, unit: seconds, class: resource }
  dto: { max: 65536, unit: json-bytes, class: presentation }
  report: { max: 8000, unit: utf16, class: presentation }
  hostReport: { max: 32768, unit: bytes, class: presentation }
  response: { max: 131072, unit: json-bytes, class: presentation }
  matches:
    max: 100
    unit: items
    class: resource
    overflow: A larger `maxMatches` is lowered to this. A cell that loses matches to it is `partial_limit`.
  matchesPerFile:
    max: 20
    unit: items
    class: resource
    overflow: A larger `maxMatchesPerFile` is lowered to this. A cell that reaches it is `partial_limit`.
  heldLines:
    max: 40
    unit: items
    class: resource
    why: The lines to show are chosen from those held, once their file's outline is known.
    overflow: A query's further lines in a file are counted only, unless they could be a definition.
  heldDefinitions:
    max: 5000
    unit: items
    class: resource
    overflow: A file's further lines that look like a definition are held as any other line.
  definitionLine:
    max: 1000
    unit: utf16
    class: resource
    why: A longer line is minified code or data.
    overflow: The line does not bring its file forward as a likely definition.
  outlinedFiles:
    max: 1000
    unit: items
    class: resource
    why: Files are outlined best first, until no other could win a place.
    overflow: The best files are chosen from those outlined. All are still counted.
  defaultReport:
    max: 1800
    unit: utf16
    class: presentation
    why: What a search costs a model, unless it asks for more files or lines.
    overflow: The worst files lose their further lines, and then their places in the report. The DTO keeps them.
  namedFiles:
    max: 3
    unit: items
    class: presentation
    overflow: A notice counts the further files that were not searched; `unsearched` names them.
  retryHints:
    max: 2
    unit: items
    class: presentation
    overflow: A miss suggests only the likeliest changes.
  unsearched: { max: 20, unit: items, class: presentation }
  notices: { max: 12, unit: items, class: presentation }
  name: { max: 100, unit: utf16, class: presentation }
  pageMatches: { max: 1000, unit: items, class: presentation }
  listedText: { max: 200, unit: utf16, class: presentation }
  contextLines: { max: 20, unit: items, class: domain }
  listDto: { max: 131072, unit: json-bytes, class: presentation }
  listReport: { max: 24000, unit: utf16, class: presentation }
  listedLines:
    max: 1000000
    unit: items
    class: resource
    why: Every matching line is held until the page is cut.
    overflow: "`list_matches` fails with `too_many_matches`."
  contextBytes:
    max: 67108864
    unit: bytes
    class: resource
    overflow: A larger file's matches have no `before` and `after`.
  reportedPattern:
    max: 80
    unit: utf16
    class: presentation
    overflow: Clipped in the report; the DTO has the whole pattern.
  ignoreFile:
    max: 1000000
    unit: bytes
    class: resource
    overflow: The provider that named the file is degraded.
  providerGlobs: { max: 64, unit: items, class: resource }
  providerIgnoreFiles: { max: 16, unit: items, class: resource }
  providerDisclosures: { max: 64, unit: items, class: resource }
  providerText: { max: 8000, unit: utf16, class: resource }

types:
  Path: { exact: path }
  PathArgument: { exact: path, format: line }
  QueryId: { exact: queryId }
  QueryMode: { enum: [literal, regex] }
  FilterMode: { enum: [recommended, native-only] }
  FilterDecision: { enum: [applied, bypassed, skipped, degraded] }
  Code: { exact: code }
  Completeness: { enum: [complete, partial, blocked] }
  CellStatus:
    enum:
      matched: Searched in full, with matches.
      no_matches: Searched in full, with none. The only evidence of absence.
      partial_limit: A cap was reached, so more matches may exist.
      invalid_regex: ripgrep rejected the pattern.
      timeout: The deadline passed first.
      error: Part of the root was not searched; `cause` says why.
      cancelled: The caller cancelled first.
      not_run_global_limit: Reserved. The match budget is shared after the search, so no cell goes without.
      not_run_failure: Not searched, because the call failed first.
      root_unavailable: Not searched, because the root is missing.
  ErrorCause:
    enum:
      unreadable: A file or folder could not be read.
      long_line: A matching line is past the workspace's `pendingLine` ceiling.
      not_utf8: The pattern goes beyond ASCII, and a file is in another encoding.
      no_files: The globs select no file.
      binary_file: The root is a binary file.
      interrupted: ripgrep ended early or wrote something unexpected.
      launch_failed: ripgrep could not be started.
  LineKind:
    enum:
      definition: Defines the matched name.
      declaration: Announces a name that is defined elsewhere, as a prototype does.
      use: Any other code.
      string: Inside a string.
      import: Inside an import.
      comment: Inside a comment.
      text: Prose, data, or a language without outlines.

shapes:
  QueryArgument:
    id?: { exact: queryId, format: line, doc: "Names the query in the answer. Default: q1, q2…" }
    pattern: { exact: pattern, format: line }
    mode?: { type: QueryMode, doc: "Default: literal." }
    caseSensitive?: { type: boolean, doc: "Default: only if the pattern has a capital." }
  Query:
    id: QueryId
    pattern: { exact: pattern }
    mode: QueryMode
    caseSensitive?: boolean
  RootDiagnostic:
    requestedRoot: Path
    path: Path
    displayPath: Path
    status: { const: root_unavailable }
    message: { clip: description }
  Root:
    path: Path
    displayPath: Path
    explicitRoot: boolean
    filterBypassed: boolean
    filterDecision: FilterDecision
    appliedIgnoreFileCount: count
    exclusions: { first: exclusions, of: { clip: exclusion }, omitted: exclusionsOmitted }
    exclusionsOmitted: count
    disclosures: { first: disclosures, of: { clip: description }, omitted: disclosuresOmitted }
    disclosuresOmitted: count
    decisionCodes: { first: decisionCodes, of: Code, omitted: decisionCodesOmitted }
    decisionCodesOmitted: count
  Cell:
    $doc: One query on one root.
    queryId: QueryId
    root: Path
    status: CellStatus
    matchCount: count
    filterDecision: FilterDecision
    appliedIgnoreFileCount: count
    cause?: ErrorCause
    exitCode?: { type: integer, nullable: true, doc: "ripgrep's, if it failed. Null if it did not exit by itself." }
  EnclosingDefinition:
    name: { clip: name }
    owner?: { clip: name, doc: The type or function that it belongs to. }
    kind: { type: Code, doc: "Such as function, method, class or heading." }
    start: { integer: { min: 1 } }
    end: { integer: { min: 1 } }
  UnsearchedFile:
    path: Path
    cause: ErrorCause
  ListedMatch:
    path: Path
    line: { integer: { min: 1 } }
    column?: { integer: { min: 1 }, doc: In bytes. }
    text: { clip: listedText, flag: textTruncated }
    textTruncated?: boolean
    before?: { all: contextLines, of: { clip: listedText } }
    after?: { all: contextLines, of: { clip: listedText } }
    lineCount?: { type: count, doc: "With `filesOnly`: the file's matching lines, of which this is the first." }
    withheld?: { type: boolean, doc: "The file is named as a secret, so `text` is empty." }
  Totals:
    lines: count
    files: count
  Excerpt:
    path: Path
    line: { integer: { min: 1 } }
    column?: { integer: { min: 1 }, doc: In bytes. }
    text: { clip: excerpt, flag: textTruncated, lowerBy: maxSnippetChars }
    textTruncated?: boolean
    kind?: LineKind
    definition?:
      { type: EnclosingDefinition, doc: "What the line defines, or else the innermost definition around it." }
  Candidate:
    path: Path
    queryIds: { all: queries, of: QueryId }
    roots: { all: roots, of: Path }
    matchCount: { type: count, doc: The lines that were kept. }
    lineCount?: { type: count, doc: All of the file's matching lines. }
    score: count
    excerpts: { first: excerpts, of: Excerpt, omitted: excerptsOmitted, lowerBy: maxExcerptsPerCandidate }
    excerptsOmitted: count
    withheld?: { type: boolean, doc: "The file is named as a secret, so it has no excerpts." }
  CandidateCount:
    total: count
    returned: count
    omitted: count
  QueryCensus:
    queryId: QueryId
    fileCount: count
    lineCount: count
    extent:
      enum:
        all: Every matching line in the roots that exist was counted.
        sampled: Reserved. Even the commonest query is counted in full.
        cut_short: A search failed or was ended, so more may match.
  Census:
    $doc: What the search met before any cap. Every other count describes the matches that were kept.
    fileCount: { type: count, doc: Files that hold any query. A lower bound unless each `extent` is `all`. }
    lineCount?: { type: count, doc: Lines that hold any query. }
    queries: { all: queries, of: QueryCensus }
  Coverage:
    ranCellCount: count
    completeCellCount: count
    incompleteCellCount: count
    negativeEvidenceCellCount: count
  EffectiveLimits:
    maxMatches: { integer: { min: 1, max: matches } }
    maxMatchesPerFile: { integer: { min: 1, max: matchesPerFile } }
    maxSnippetChars: { integer: { min: 1, max: excerpt } }
  RequestedLimits:
    maxMatches?: count
    maxMatchesPerFile?: count
    maxSnippetChars?: count
  RegistrationDegradation:
    outcome: { enum: [incompatible, duplicate] }
    code: Code
  Filters:
    mode: FilterMode
    filteringDegraded: boolean
    explicitRootOverride: boolean
    nativeIgnore: { const: true }
    followsSymlinks: { const: false }
    binaryFiles: { const: skipped }
    includeHidden: boolean
    globs: { all: globs, of: { exact: glob } }
    effective: EffectiveLimits
    requested: RequestedLimits
    registrationDegradation?: RegistrationDegradation
  Owner:
    packageName: { exact: packageName }
    packageVersion: { exact: packageVersion }
    contractVersion: { const: 1 }
  Service:
    $extends: Owner
    serviceId: { exact: providerId }
  Provider:
    $extends: Owner
    providerId: { exact: providerId }
    decision: FilterDecision
    outcome?: { enum: [applied, not_applicable, unavailable, error, skipped] }
    code?: Code
  Fallback:
    code: Code
    action: { enum: [used, not_needed, degraded] }
    summary: { clip: description }
  Provenance:
    canonical: Service
    providers: { first: providers, of: Provider, omitted: providersOmitted }
    providersOmitted: count
    fallbacks: { first: fallbacks, of: Fallback, omitted: fallbacksOmitted }
    fallbacksOmitted: count
  Projection:
    clippedTextCount: { tally: clipped }
    searchLimited: { type: boolean, doc: A match cap was reached. }
  Presentation:
    reportTruncated: boolean
    hostTruncated: boolean
  Observation:
    workspaceRoot: Path
    requestedRoots: { all: roots, of: Path }
    queries: { all: queries, of: Query }
    rootDiagnostics: { all: roots, of: RootDiagnostic }
    roots: { all: roots, of: Root }
    cells: { all: cells, of: Cell }
    candidates:
      first: candidates
      of: Candidate
      omitted: candidateCount.omitted
      kept: candidateCount.returned
      lowerBy: maxCandidates
    candidateCount: CandidateCount
    census?: Census
    coverage: Coverage
    completeness: Completeness
    unsearched?: { first: unsearched, of: UnsearchedFile, omitted: unsearchedOmitted }
    unsearchedOmitted?: count
    notices?: { first: notices, of: { clip: description }, omitted: noticesOmitted, doc: "Gaps, each with its remedy." }
    noticesOmitted?: count
    filters: Filters
    provenance: Provenance
    projection: Projection
    presentation: Presentation
  FilterIdentity:
    $doc: Who a filter provider is.
    $extends: Owner
    providerId: { exact: providerId, format: line }
  RootFilter:
    $doc: What a filter provider decides for one root.
    root: { type: Path, doc: One of the roots in the request. }
    filterDecision: { enum: [applied, bypassed] }
    disclosures?: { all: providerDisclosures, of: { exact: providerText }, doc: Sentences for the report. }
    decisionCode?: Code
    excludeGlobs?:
      all: providerGlobs
      of: { exact: providerText, pattern: "^![^\\x00\\r\\n]+$", example: "!a" }
      doc: ripgrep globs that start with `!`, relative to the root.
    ignoreFiles?:
      { all: providerIgnoreFiles, of: PathArgument, doc: Files in gitignore syntax inside `filterBoundary`. }
    filterBoundary?:
      type: PathArgument
      doc: "The folder that the ignore files' patterns start from. It holds the root. Default: the root."
  FilterVerdict:
    $doc: A filter provider's answer. One that breaks this shape degrades the provider and not the search.
    outcome: { enum: [applied, not_applicable, unavailable, error] }
    code?: { type: Code, doc: Why it is unavailable or failed. }
    retryable?: boolean
    roots?: { all: roots, of: RootFilter }

envelope:
  schema: "@aefree/pi-file-discovery/discover-candidate-files"
  version: $version

errors:
  message: description
  codes:
    validation_failed: The arguments break the input contract.
    ripgrep_unavailable: No usable ripgrep was found.
    service_unavailable: The client was closed.
    execution_failed: ripgrep could not be started, a root lies outside the workspace, or two queries share an id.
    cancelled: The caller cancelled.
    all_failed: No cell was searched in full and nothing matched.
    too_many_matches: More lines match than `list_matches` holds.
    invalid_cursor: The cursor belongs to other arguments, or the files have changed too much since.
    output_contract_error: The answer breaks the contract, or does not fit its byte budget even after shedding.
    response_overflow: The DTO and the report together are over the response ceiling.
  runtime:
    input: validation_failed
    cursor: invalid_cursor
    closed: service_unavailable
    cancelled: cancelled
    contract: output_contract_error
    response: response_overflow
    unexpected: execution_failed

operations:
  discover_candidate_files:
    title: Discover candidate files
    doc: >-
      Find where a name is defined, or which files mention some text. Gives the best few files with excerpts,
      definitions first, and the lines to read next. Start here when you know a name or a message; give several
      patterns in one call. For every matching line, use list_matches.
    readOnly: true
    input:
      queries: { all: queries, of: QueryArgument, min: 1 }
      workspaceRoot?:
        { type: PathArgument, doc: "A folder inside the working directory. Default: that directory.", hidden: true }
      roots?: { all: roots, of: PathArgument, min: 1, doc: "Folders or files in the workspace. Default: all of it." }
      globs?: { all: globs, of: { exact: glob, format: line }, doc: "ripgrep globs, relative to the workspace." }
      includeHidden: { type: boolean, default: true, hidden: true }
      filterMode:
        { type: FilterMode, default: recommended, doc: native-only also searches generated folders., hidden: true }
      maxCandidates: { integer: { min: 1, max: candidates }, default: 8 }
      maxExcerptsPerCandidate: { integer: { min: 1, max: excerpts }, default: 2, hidden: true }
      outputMode: { enum: [compact, detailed], default: compact, doc: detailed lists every cell., hidden: true }
      maxMatches: { integer: { min: 1, max: requestedMatches }, default: 80, hidden: true }
      maxMatchesPerFile: { integer: { min: 1, max: requestedMatches }, default: 5, hidden: true }
      maxSnippetChars: { integer: { min: 80, max: requestedSnippet }, default: 240, hidden: true }
      timeoutSecondsPerSearch: { integer: { min: 1, max: searchSeconds }, default: 30, hidden: true }
    result:
      observation: Observation
    evidence:
      observation?: Observation
    budget: dto
    shed:
      [
        observation.unsearched,
        observation.candidates.excerpts,
        observation.roots.disclosures,
        observation.roots.exclusions,
      ]
    report:
      - { clip: report, flag: observation.presentation.reportTruncated }
      - { clip: hostReport, flag: observation.presentation.hostTruncated }
    response: response
  list_matches:
    title: List matching lines
    doc: List every line that matches, grouped by file, like grep. Use it for all callers of a name, or for a rename.
    readOnly: true
    input:
      queries: { all: queries, of: QueryArgument, min: 1 }
      workspaceRoot?:
        { type: PathArgument, doc: "A folder inside the working directory. Default: that directory.", hidden: true }
      roots?: { all: roots, of: PathArgument, min: 1, doc: Folders or files. }
      globs?: { all: globs, of: { exact: glob, format: line }, doc: "Such as *.ts or !test." }
      wholeWords: { type: boolean, default: false }
      filesOnly: { type: boolean, default: false }
      context: { integer: { min: 0, max: contextLines }, default: 0, doc: Lines around each match. }
      limit: { integer: { min: 1, max: pageMatches }, default: 1000, doc: The most rows on a page., hidden: true }
      includeHidden: { type: boolean, default: true, hidden: true }
      filterMode:
        { type: FilterMode, default: recommended, doc: native-only also searches generated folders., hidden: true }
      timeoutSecondsPerSearch: { integer: { min: 1, max: searchSeconds }, default: 30, hidden: true }
    result:
      matches: { page: pageMatches, of: ListedMatch, key: path, lowerBy: limit, offset: offset, remaining: remaining }
      totals: { type: Totals, doc: Over all pages. }
      completeness: Completeness
      cells: { all: cells, of: Cell }
      unsearched: { first: unsearched, of: UnsearchedFile, omitted: unsearchedOmitted }
      unsearchedOmitted: count
      notices: { first: notices, of: { clip: description }, omitted: noticesOmitted }
      noticesOmitted: count
      clippedTextCount: { tally: clipped }
    evidence:
      cells?: { all: cells, of: Cell }
      unsearched?: { first: unsearched, of: UnsearchedFile, omitted: unsearchedOmitted }
      unsearchedOmitted?: count
    budget: listDto
    shed: [unsearched]
    report:
      - { clip: listReport }
      - { clip: hostReport }
