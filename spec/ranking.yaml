# yaml-language-server: $schema=../generated/spec.schema.json
contract: ranking
version: 1
doc: Orders files by how much they matter to a task, and keeps a row for each one that it could not score.

ceilings:
  # The limits of `.ai/system1.json`. Each is its own default, and may be lowered there.
  concurrency: { max: 8, unit: items, class: resource, why: Requests in flight for a session and all its children. }
  maxQueuedJobs:
    max: 32
    unit: items
    class: resource
    why: Rankings that wait for the service behind the oldest one. The rows of a further one are `queue_full`.
  maxCandidates:
    max: 1024
    unit: items
    class: [domain, presentation]
    why: The files with the best local scores keep a row. The others are counted in `beyondCap`.
  maxEvaluationsPerJob: { max: 256, unit: items, class: resource, why: Later rows are `not_evaluated`. }
  maxCallsPerSession: { max: 10000, unit: items, class: resource, why: Failures and retries count too. }
  maxFileBytes:
    { max: 65536, unit: bytes, class: resource, why: A larger file is not exported; its row is `oversized`. }
  maxRequestBytes: { max: 131072, unit: json-bytes, class: resource, why: The row is `request_too_large`. }
  maxSourceBytesPerJob: { max: 16777216, unit: bytes, class: resource, why: Later rows are `not_evaluated`. }
  discoveryMs: { max: 1000, unit: milliseconds, class: resource, why: The files listed by then are ranked. }
  jobTimeoutMs: { max: 20000, unit: milliseconds, class: resource, why: Rows without a score by then are `deadline`. }
  resultPageBytes: { max: 32768, unit: json-bytes, class: presentation, why: Further rows go on the next page. }
  maxCacheEntries: { max: 2048, unit: items, class: resource, why: The answer used longest ago is dropped. }

  configurationFile: { max: 262144, unit: bytes, class: resource, overflow: The configuration is invalid. }
  includeRoots: { max: 20, unit: items, class: domain }
  name: { max: 128, unit: utf16, class: identity, why: "Names a model, a variable, a result or a lease." }

  path: { max: 4096, unit: utf16, class: identity, why: A clipped path names another file. }
  paths: { max: 1024, unit: items, class: domain }
  commandPaths: { max: 200000, unit: items, class: resource, why: "`soffit rank` takes a whole `git ls-files`." }
  directories: { max: 20, unit: items, class: domain }
  patterns: { max: 20, unit: items, class: domain }
  pattern: { max: 1024, unit: utf16, class: domain }
  task: { max: 16000, unit: utf16, class: domain, why: "A longer task is cut to this, and `taskCut` says so." }
  wholeTask: { max: 4194304, unit: utf16, class: resource, why: Room for any issue with its logs. }
  questions: { max: 14, unit: items, class: [domain, resource] }
  questionsJson: { max: 16384, unit: json-bytes, class: resource }
  questionId: { max: 64, unit: utf16, class: identity }
  questionText: { max: 16000, unit: utf16, class: domain }
  options: { max: 255, unit: items, class: domain }
  label: { max: 256, unit: utf16, class: identity }
  levels: { max: 10, unit: items, class: domain }

  hash: { max: 64, unit: utf16, class: identity }
  words: { max: 8, unit: items, class: presentation }
  spans: { max: 10, unit: items, class: presentation }
  spanText: { max: 200, unit: utf16, class: presentation }
  reasons: { max: 32, unit: items, class: domain }
  prerequisites: { max: 3, unit: items, class: domain }
  notices: { max: 8, unit: items, class: presentation }
  message: { max: 500, unit: utf16, class: presentation }
  dto:
    max: 1048576
    unit: json-bytes
    class: resource
    why: Room for every row, where they are inline. Otherwise `resultPageBytes` bounds the rows.
  report: { max: 16000, unit: utf16, class: presentation }
  localReport:
    max: 1800
    unit: utf16
    class: presentation
    why: A model pays for every line, and reads few files.
    overflow: The report of a local ranking lists fewer rows, and then fewer spans.
  reportWords: { max: 3, unit: items, class: presentation, overflow: The report shows the weightiest words. }
  adviceSpans: { max: 5, unit: items, class: presentation, overflow: The advice shows the likeliest spans. }
  namedUnscored:
    max: 3
    unit: items
    class: presentation
    why: The best files by local score are named if the service left them unscored.
    overflow: A file further down is only counted.
  reportRows: { max: 20, unit: items, class: presentation, overflow: The report names the page with the rest. }
  adviceRows: { max: 8, unit: items, class: presentation, overflow: The advice names the page with the rest. }
  listings:
    max: 8
    unit: items
    class: resource
    why: Hundreds of processes started at once would each miss the discovery deadline.
    overflow: A further listing waits its turn, within its job's deadline.
  pagedResults: { max: 128, unit: items, class: resource, overflow: The pages of the oldest result are removed. }
  diagnostics: { max: 50, unit: items, class: resource, overflow: The oldest record is dropped. }

  requestMs: { max: 2000, unit: milliseconds, class: resource, overflow: The row is `timeout`. }
  replyBytes: { max: 1048576, unit: bytes, class: resource, overflow: The row is `invalid_response`. }
  attempts:
    max: 2
    unit: items
    class: resource
    why: A file is sent again only after the service asked for a pause.
    overflow: The row is `rate_limit` or `overloaded`.
  failuresInARow:
    max: 8
    unit: items
    class: resource
    why: Requests of one ranking that were refused or got no usable reply. More would export files for nothing.
    overflow: Files not yet sent take the same reason, as `not_sent`.
  defaultPauseMs:
    max: 500
    unit: milliseconds
    class: resource
    overflow: Requests resume after a 429 or 529 that named no time.
  pauseMs: { max: 600000, unit: milliseconds, class: resource, overflow: A longer `Retry-After` is lowered to this. }
  ledgerSeconds:
    max: 7776000
    unit: seconds
    class: resource
    why: Ninety days without a call.
    overflow: Another session removes the record of this one's calls.

  socketPath:
    max: 103
    unit: bytes
    class: identity
    why: Some systems cut a longer path short, which would put the socket outside its private folder.
    overflow: The child starts without an assignment.
  frame: { max: 1048576, unit: bytes, class: resource, overflow: The broker refuses the message as `oversized_frame`. }
  framePaths: { max: 16384, unit: items, class: resource }
  frameMs: { max: 2000, unit: milliseconds, class: resource, overflow: A client that has not sent its line is refused. }
  cleanupMs:
    max: 1000
    unit: milliseconds
    class: resource
    why: How long past the job's deadline a child waits for the broker to confirm it.
    overflow: The child reports `channel_unavailable`.
  connections: { max: 128, unit: items, class: resource, overflow: The connection is closed; `channel_unavailable`. }
  leases: { max: 256, unit: items, class: resource, overflow: The child starts without an assignment. }
  leaseDepth: { max: 8, unit: levels, class: resource, overflow: The delegate starts without an assignment. }
  leaseMs: { max: 3600000, unit: milliseconds, class: resource, why: A delegate's lease ends with its parent's. }

types:
  Path: { exact: path }
  PathArgument: { exact: path, format: text }
  Name: { exact: name, format: line }
  Hash: { exact: hash }
  Task: { exact: task }
  WholeTask: { exact: wholeTask }
  SpanText: { clip: spanText }
  Message: { clip: message }
  Probability: { number: { min: 0, max: 1 } }
  Distribution: { map: options, key: label, of: Probability }
  QuestionId: { exact: questionId, pattern: "^[A-Za-z0-9_-]+$" }
  QuestionText: { exact: questionText }
  Question: { oneOf: [PredicateQuestion, ChoiceQuestion, OrdinalQuestion] }
  Switch: { enum: [active, "off"] }
  Role: { enum: [implementation, test, configuration, documentation, mixed, other] }
  Evaluator:
    enum:
      local: Scored on this machine, relative to the best file. Nothing was exported.
      system1: Scored by the remote service.
  Trigger: { enum: [tool, find, ls, grep, child_start] }
  Prerequisite:
    enum:
      consent: "`remoteContextApproved` is not true."
      key: The key variable is not set.
      approval: The user has not approved this workspace, these roots and this key variable.
  Status:
    enum:
      complete: The listing finished and every text file has a score.
      partial: Some files were not listed, or some text was not scored.
      unavailable: No file has a score and something failed, or the rows could not be delivered.
      cancelled: The caller cancelled, the task changed or the lease was revoked. A deadline is never this.
      skipped: Ranking is off, or had nothing to go on.
  UnscoredReason:
    enum:
      denied: The file may not be read or exported.
      oversized: The file is over the evaluator's size limit.
      binary: The file is not text.
      not_a_file: It is a folder, a pipe or a device.
      changed: The file is gone, or changed while it was being scored.
      unavailable: The file could not be read, or the service failed.
      cancelled: The ranking was cancelled first.
      not_evaluated: A cap was reached first.
      deadline: The job's deadline passed first.
      timeout: The service did not answer this request in time.
      network: The service could not be reached, or redirected the request.
      auth: The service refused the key.
      rate_limit: The service answered 429.
      overloaded: The service answered 503 or 529.
      invalid_response: The reply breaks the contract.
      invalid_request: The service refused the request.
      queue_full: Too many rankings were waiting.
      request_too_large: The file, task and questions together are over `maxRequestBytes`.
  UnscoredCause:
    enum:
      link: A symbolic link makes it a file that may not be exported.
      outside_include: It lies under no `include` root.
      secret_file: Files of this name are never exported.
      credential: Its text holds a credential.
      approval_withdrawn: The user withdrew the approval during the ranking.
      evaluation_cap: "`maxEvaluationsPerJob` was reached."
      source_cap: "`maxSourceBytesPerJob` was reached."
      call_budget: "`maxCallsPerSession` was reached."
      ledger: The call could not be recorded on disk, so it was not made.
      not_sent: The service had refused this ranking, or kept failing.
      payment_required: The service answered 402.
      wrong_endpoint: The service answered 404, or another status that says that the address or the model is wrong.
      server_error: The service answered with a 5xx status.
      not_json: The reply is not a JSON object within its size limit.
      bad_answer: An answer is missing, extra or out of range.

shapes:
  Limits:
    concurrency?: { integer: { min: 1, max: concurrency } }
    maxQueuedJobs?: { integer: { min: 1, max: maxQueuedJobs } }
    maxCandidates?: { integer: { min: 1, max: maxCandidates } }
    maxEvaluationsPerJob?: { integer: { min: 1, max: maxEvaluationsPerJob } }
    maxCallsPerSession?: { integer: { min: 1, max: maxCallsPerSession } }
    maxFileBytes?: { integer: { min: 1, max: maxFileBytes } }
    maxRequestBytes?: { integer: { min: 1, max: maxRequestBytes } }
    maxSourceBytesPerJob?: { integer: { min: 1, max: maxSourceBytesPerJob } }
    discoveryMs?: { integer: { min: 1, max: discoveryMs } }
    jobTimeoutMs?: { integer: { min: 1, max: jobTimeoutMs } }
    resultPageBytes?: { integer: { min: 1, max: resultPageBytes } }
    maxCacheEntries?: { integer: { min: 1, max: maxCacheEntries } }
  Configuration:
    $doc: "`.ai/system1.json`."
    version: { const: 2 }
    mode: { enum: [auto, "off"] }
    provider: { enum: [local, typesafe] }
    model?: { type: Name, doc: Required for `typesafe`. }
    apiKeyEnv?: { exact: name, pattern: "^[A-Za-z_][A-Za-z0-9_]*$", doc: Required for `typesafe`. }
    consumers: Consumers
  Consumers:
    $doc: Other consumers' sections are theirs to judge, and their consent is not ours.
    $open: true
    fileDiscovery?: FileDiscoverySection
  FileDiscoverySection:
    mode: Switch
    remoteContextApproved?: boolean
    include?: { all: includeRoots, of: PathArgument, doc: 'What may be exported; "." is all.' }
    limits?: Limits
    semanticReads?: SemanticReads
  SemanticReads:
    $doc: A setting of another reader of the file. It is ignored.
    $open: true
    mode?: Name
  ConfigurationError:
    path: { clip: message, doc: "The key at fault, such as `consumers.fileDiscovery.mode`; empty for the whole file." }
    code:
      enum:
        unreadable: It is no text file within its size limit.
        not_json: It is not JSON.
        migration_required: It is version 1.
        unknown_key: The key does not belong there.
        missing_key: The key is required.
        invalid_value: The value has the wrong type or form, or is out of range.
  Approval:
    $doc: What the user agreed to, kept in their own configuration folder.
    version: { const: 1 }
    workspace: Path
    include: { all: includeRoots, of: Path }
    apiKeyEnv: Name

  PredicateCriteria:
    "true?": QuestionText
    "false?": QuestionText
  PredicateQuestion:
    id: QuestionId
    type: { const: predicate }
    instructions: QuestionText
    criteria?: PredicateCriteria
  ChoiceQuestion:
    id: QuestionId
    type: { const: choice }
    instructions: QuestionText
    options: { map: options, key: label, of: { exact: questionText, nullable: true }, min: 2, doc: 'Needs "other".' }
  OrdinalQuestion:
    id: QuestionId
    type: { const: ordinal }
    instructions: QuestionText
    levels: { all: levels, of: QuestionText, min: 2 }
  Folders:
    directories?: { all: directories, of: Path, doc: Folders. }
    patterns?: { all: patterns, of: { exact: pattern }, doc: Globs. }
    recursive?: { type: boolean, doc: "Default: only for the whole workspace without patterns." }
  Scope:
    $extends: Folders
    paths?: { all: paths, of: Path, doc: Files. }
  CommandRequest:
    $doc: What `soffit rank` asks for.
    $extends: Folders
    paths: { all: commandPaths, of: Path }
    task: WholeTask

  Uncertainty:
    provenance: { enum: [local, provider] }
    confidence?: { type: Probability, doc: As the service gave it. A local score has none. }
    distribution?: Distribution
  PredicateAnswer:
    type: { const: predicate }
    probabilityTrue: Probability
  ChoiceAnswer:
    type: { const: choice }
    value: { exact: label }
    uncertainty: Uncertainty
  OrdinalAnswer:
    type: { const: ordinal }
    value: { type: number, doc: "The expected level, from 0." }
    uncertainty: Uncertainty
  Row:
    path: { type: Path, doc: Relative to the workspace. }
    status: { enum: [scored, cached, unscored] }
    hash?: { type: Hash, doc: SHA-256 of the file's bytes. }
    relevance?: { number: { min: 0, max: 3 }, doc: "0 unrelated, 1 supporting, 2 directly relevant, 3 primary." }
    role?: Role
    uncertainty?: Uncertainty
    roleUncertainty?: Uncertainty
    matched?: { all: words, of: Task, doc: The weightiest of the task's words that the file holds. }
    answers?: { map: questions, key: questionId, of: { oneOf: [PredicateAnswer, ChoiceAnswer, OrdinalAnswer] } }
    reason?: UnscoredReason
    cause?: UnscoredCause
  Span:
    $doc: A function, a type or a section, by its lines.
    path: Path
    name: SpanText
    owner?: { type: SpanText, doc: The type or module that it belongs to. }
    start: { type: count, doc: "Its first line, counted from 1." }
    end: { type: count, doc: Its last line. }
    why: { type: SpanText, doc: What speaks for it. }
  Counts:
    discovered: { type: count, doc: Rows on all pages. }
    evaluated: count
    cached: count
    unscored: count
    failed: { type: count, doc: "Unscored, apart from `not_evaluated`." }
  Locator:
    path: { type: Path, doc: A JSON file that lasts until the session ends. }
    hash: { type: Hash, doc: SHA-256 of that file. }
    resultId: Name
    pageIndex: count
    handle: Name
  Summary:
    resultId: { type: Name, doc: Equal results have equal ids. }
    taskHash: Hash
    queryHash: { type: Hash, doc: "Of the task, questions, model and policy." }
    evaluator: Evaluator
    model: Name
    policyVersion: Name
    questionVersion: Name
    status: Status
    reason?: ErrorCode
    discoveryComplete: boolean
    evaluationComplete: boolean
    remaining: { oneOf: [{ const: 0 }, { const: unknown }], doc: "`unknown` if the listing or the cap left files out." }
    hidden: { type: count, doc: Paths outside the workspace or the lease's read roots. }
    counts: Counts
  Slice:
    total: count
    offset: count
    next: { type: Locator, nullable: true }
    rows: { first: maxCandidates, of: Row, doc: Best first; then the unscored in local order. }
  Page:
    $extends: [Summary, Slice]
    schema: { const: file-discovery/page/v1 }
    pageIndex: count
  Discovery:
    lister: { enum: [fd, rg] }
    listed: { type: count, doc: Files that matched the patterns. }
  Omissions:
    rows: { tally: omitted }
    fields: { tally: clipped }
  Ranking:
    $extends: [Summary, Slice]
    spans: { first: spans, of: Span, doc: "The likeliest definitions of all files, best first. Always scored locally." }
    taskCut?: { type: boolean, doc: The task was too long; only its start counted. }
    first?: { type: Locator, doc: "The page that holds `rows`, unless the report lists them all." }
    instruction?: { type: Message, doc: "How to get the later rows, if there is a `next`." }
    listingComplete: { type: boolean, doc: Every file in scope was seen. }
    beyondCap: { type: count, doc: Files that were seen but that `maxCandidates` left without a row. }
    discovery?: { type: Discovery, doc: Present if directories were listed. }
    unscoredBy: { map: reasons, key: name, of: count, doc: "Unscored files, with a row or not, by cause or reason." }
    nothingMatched?: { type: boolean, doc: "No file holds a word of the task, so the order says nothing." }
    missing?: { all: prerequisites, of: Prerequisite, doc: Why the service was not asked. }
    notices: { first: notices, of: Message }
    omissions: Omissions

  NoulReply:
    $doc: The service's answer to a predicate. Its replies may gain fields.
    $open: true
    type: { const: noul }
    noul: Probability
  ChoiceReply:
    $open: true
    type: { const: choice }
    choice: { exact: label }
    confidence?: { type: Probability, nullable: true }
    probabilities: Distribution
  ScoreReply:
    $open: true
    type: { const: score }
    score: number
    confidence?: { type: Probability, nullable: true }
    probabilities: Distribution

  Identity:
    $doc: What a child sends with each request. The broker accepts only the whole set that it issued.
    capability: Name
    sessionId: Name
    taskId: Name
    ownerId: Name
    attemptId: Name
    queryHash: Name
  Assignment:
    identity: Identity
    endpoint: Path
    root: Path
    readRoots: { all: includeRoots, of: Path }
    timeoutMs: { integer: { min: 1, max: jobTimeoutMs } }
  LeaseTerms:
    task?: { type: Task, doc: "What the child's files are ranked for. Default: the current task." }
    scope?: { type: Scope, doc: "What is ranked at its start. Default: the task's latest files, else `include`." }
    readRoots?:
      { all: includeRoots, of: PathArgument, min: 1, doc: "Files elsewhere are hidden. Default: the parent's." }
    owner?: { type: Name, doc: "Names the worker across its attempts. Default: a fresh name." }
    lifetimeMs?: { integer: { min: 1, max: leaseMs } }
  RankRequest:
    type: { const: rank }
    trigger: Trigger
    query?: Task
    paths: { all: framePaths, of: Path }
    complete: boolean
  ContextRequest:
    type: { const: context }
  LeaseRequest:
    type: { const: lease }
    terms: LeaseTerms
  RevokeRequest:
    type: { const: revoke }
    attemptId: Name
  RequestFrame:
    $doc: The one line that a child sends to the broker.
    version: { const: 1 }
    identity: Identity
    pid: { type: count, doc: A lease serves the first process that uses it. }
    request: { oneOf: [RankRequest, ContextRequest, LeaseRequest, RevokeRequest] }
  RefusalReply:
    reason: ErrorCode
    message: Message
  ReplyFrame:
    $doc: The one line that the broker answers with.
    version: { const: 1 }
    ranking?: Ranking
    assignment?: Assignment
    refusal?: RefusalReply

envelope: { schemaVersion: $version }

errors:
  message: message
  codes:
    invalid_input: The arguments break the input contract.
    invalid_pattern: A pattern is no glob, or has a slash without `recursive`.
    invalid_directory: A directory does not exist, or lies outside the workspace.
    missing_task: No task was given, and the conversation has none.
    consumer_off: The configuration turns ranking off.
    invalid_config: The configuration cannot be read, or breaks its contract.
    migration_required: The configuration is version 1.
    parent_only: A child agent called the tool. Its listings are ranked through its parent instead.
    fewer_than_two_candidates: A hook had nothing to order.
    unparseable_output: A hook could not tell which files a listing names.
    discovery_unavailable: Neither fd nor ripgrep could list the files.
    page_unavailable: A row does not fit `resultPageBytes`, or a page could not be written.
    channel_unavailable: The parent's broker did not answer.
    lease_expired: The child's lease ran out.
    lease_revoked: The child's lease was revoked, never issued, or is another process's.
    malformed_frame: A message to the broker breaks its contract.
    oversized_frame: A message to the broker is over the frame ceiling.
    cancelled: The caller cancelled.
    closed: The client was closed.
    failed: Anything else.
  runtime: { input: invalid_input, closed: closed, cancelled: cancelled, unexpected: failed }

operations:
  ask_system1_files:
    title: Rank files
    doc: >-
      Find the functions and files that a task is about, best first, when you do not know what to search for.
      Ranks the whole workspace, unless you give paths, directories or patterns.
    readOnly: true
    openWorld: true
    input:
      $extends: Scope
      task?:
        {
          type: WholeTask,
          doc: "A question or a whole issue, with any stack trace. Default in Pi: the user's request.",
        }
      questions?: { all: questions, of: Question, maxBytes: questionsJson, doc: Asked of each file; remote only. }
    result:
      $extends: Ranking
    evidence:
      $extends: Ranking
      configurationError?: ConfigurationError
    budget: dto
    shed: [rows]
    report: [{ clip: report }]
