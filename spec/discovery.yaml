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
  commonLines:
    max: 1000
    unit: items
    class: resource
    why: Reading every match of a very common word costs far more than the few that an answer can hold.
    overflow: The query is searched again in path order, and each of its cells stops once it could fill the answer.
  countedQueries:
    max: 3
    unit: items
    class: resource
    why: Where several queries are common, counting each in every file costs a pass.
    overflow: The longest patterns are counted, and the others stay `sampled`.
  revisitedFiles:
    max: 100
    unit: items
    class: resource
    overflow: Only the most promising files are read again for a common query that path order did not reach.
  weighedLines:
    max: 100
    unit: items
    class: resource
    why: The files with the most matching lines have the first claim on `maxMatches`.
    overflow: A query's further lines in a file add nothing to its claim.
  lineShare:
    max: 4096
    unit: utf16
    class: resource
    why: Matching lines are held in memory until the search ends.
    overflow: A longer line counts as several towards `commonLines`.
  pendingLine:
    max: 16000000
    unit: utf16
    class: resource
    why: Minified files put megabytes on one line. This is the line as ripgrep reports it, in JSON.
    overflow: The line is dropped and its cell is `error`. Other files lose nothing.
  globWildcards:
    max: 8
    unit: items
    class: resource
    why: Globs are matched by backtracking, whose cost multiplies with each `*` or `**`.
    overflow: The call fails with `validation_failed`.
  processes:
    max: 12
    unit: items
    class: resource
    overflow: One call's further ripgrep runs wait their turn.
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
      long_line: A matching line is past the `pendingLine` ceiling.
      binary_file: The root is a binary file.
      interrupted: ripgrep ended early or wrote something unexpected.
      launch_failed: ripgrep could not be started.

shapes:
  QueryArgument:
    id?: { exact: queryId, format: line, doc: "Names the query in the answer. Default: q1, q2…" }
    pattern: { exact: pattern, format: line }
    mode: { type: QueryMode, doc: Plain text or a ripgrep regex. }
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
  Excerpt:
    path: Path
    line: { integer: { min: 1 } }
    column?: { integer: { min: 1 }, doc: In bytes. }
    text: { clip: excerpt, flag: textTruncated, lowerBy: maxSnippetChars }
    textTruncated?: boolean
  Candidate:
    path: Path
    queryIds: { all: queries, of: QueryId }
    roots: { all: roots, of: Path }
    matchCount: count
    score: count
    excerpts: { first: excerpts, of: Excerpt, omitted: excerptsOmitted, lowerBy: maxExcerptsPerCandidate }
    excerptsOmitted: count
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
        sampled: The query is too common to count. It was searched in path order, and in the other queries' files.
        cut_short: A search failed or was ended, so more may match.
  Census:
    $doc: What the search met before any cap. Every other count describes the matches that were kept.
    fileCount: { type: count, doc: Files that hold any query. A lower bound unless each `extent` is `all`. }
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
    completeness: { enum: [complete, partial, blocked] }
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
  version: 1

errors:
  message: description
  codes:
    validation_failed: The arguments break the input contract.
    ripgrep_unavailable: No usable ripgrep was found.
    service_unavailable: The client was closed.
    execution_failed: ripgrep could not be started, a root lies outside the workspace, or two queries share an id.
    cancelled: The caller cancelled.
    all_failed: No cell was searched in full and nothing matched.
    output_contract_error: The answer breaks the contract, or does not fit its byte budget even after shedding.
    response_overflow: The DTO and the report together are over the response ceiling.
  runtime:
    input: validation_failed
    closed: service_unavailable
    cancelled: cancelled
    contract: output_contract_error
    response: response_overflow
    unexpected: execution_failed

operations:
  discover_candidate_files:
    title: Discover candidate files
    doc: >-
      Search several patterns over several roots at once and get the files that match most of them, ranked, with
      excerpts. Only a no_matches cell proves that a pattern is absent from a root.
    readOnly: true
    input:
      queries: { all: queries, of: QueryArgument, min: 1 }
      workspaceRoot?: { type: PathArgument, doc: "A folder inside the working directory. Default: that directory." }
      roots?: { all: roots, of: PathArgument, min: 1, doc: "Folders or files in the workspace. Default: all of it." }
      globs?: { all: globs, of: { exact: glob, format: line }, doc: "ripgrep globs, relative to the workspace." }
      includeHidden: { type: boolean, default: false }
      filterMode: { type: FilterMode, default: recommended, doc: native-only also searches generated folders. }
      maxCandidates: { integer: { min: 1, max: candidates }, default: 8 }
      maxExcerptsPerCandidate: { integer: { min: 1, max: excerpts }, default: 2 }
      outputMode: { enum: [compact, detailed], default: compact, doc: detailed lists every cell. }
      maxMatches: { integer: { min: 1, max: requestedMatches }, default: 80 }
      maxMatchesPerFile: { integer: { min: 1, max: requestedMatches }, default: 5 }
      maxSnippetChars: { integer: { min: 80, max: requestedSnippet }, default: 240 }
      timeoutSecondsPerSearch: { integer: { min: 1, max: searchSeconds }, default: 30 }
    result:
      observation: Observation
    evidence:
      observation?: Observation
    budget: dto
    shed: [observation.candidates.excerpts, observation.roots.disclosures, observation.roots.exclusions]
    report:
      - { clip: report, flag: observation.presentation.reportTruncated }
      - { clip: hostReport, flag: observation.presentation.hostTruncated }
    response: response
