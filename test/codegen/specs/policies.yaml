contract: policies
version: 1
doc: The policies that the product's own contracts may not use.
ceilings:
  name: { max: 40, unit: utf16, class: identity }
  line: { max: 30, unit: utf16, class: presentation }
  output: { max: 500, unit: utf16, class: presentation }
  items: { max: 5, unit: items, class: presentation }
  depth: { max: 3, unit: levels, class: resource }
  payload: { max: 200, unit: json-bytes, class: resource }
  message: { max: 200, unit: utf16, class: presentation }
  dto: { max: 1500, unit: json-bytes, class: presentation }
  report: { max: 300, unit: utf16, class: presentation }
types:
  Event: { oneOf: [Printed, Listed, Exited] }
  Entry: { oneOf: [Folder, File] }
  Term: { oneOf: [Sum, Negation, File] }
shapes:
  Printed:
    kind: { const: printed }
    text: { clip: output, flag: clipped }
    clipped?: boolean
  Listed:
    kind: { const: listed }
    names: { last: items, of: { exact: name }, omitted: omitted }
    omitted: count
  Exited:
    kind: { const: exited }
    at: dateTime
    on?: date
  Folder:
    $depth: depth
    kind: { const: folder }
    entries: { first: items, of: Entry, omitted: entriesOmitted }
    entriesOmitted: count
  File:
    kind: { const: file }
    name: { exact: name }
  Filter:
    $depth: depth
    name?: { exact: name, format: line }
    not: { type: Filter, nullable: true }
    any?: { all: items, of: Filter, min: 1 }
  Sum:
    $depth: depth
    kind: { const: sum }
    left: Term
    right: Term
  Negation:
    $depth: depth
    kind: { const: negation }
    of: Term
  Headers:
    content-type: { exact: name }
    "@id?": { clip: line, flag: was cut }
    was cut?: boolean
    $ref?: { all: items, of: count }
    "a.b`${c}\"\\?": { all: items, of: File }
    语?: File
    404?: boolean
envelope: { schemaVersion: $version }
errors:
  message: message
  codes:
    bad_input: The arguments are wrong.
    failed: Anything else.
  runtime: { input: bad_input, unexpected: failed }
operations:
  run:
    title: Run
    doc: Keeps the ends of strings and lists.
    input:
      maxChars?: { integer: { min: 1, max: output }, hidden: true }
    result:
      stdout: { clip: output, keep: ends, omitted: stdoutOmitted, lowerBy: maxChars }
      stdoutOmitted: count
      stderr: { clip: output, keep: last, omitted: stderrOmitted }
      stderrOmitted: count
      steps: { ends: items, of: { exact: name }, omitted: stepsOmitted }
      stepsOmitted: count
    budget: dto
    report: [{ clip: report, keep: ends }]
  watch:
    title: Watch
    doc: Cuts inside a union.
    input:
      since?: dateTime
      like?: Event
    result:
      events: { ends: items, of: Event, omitted: eventsOmitted }
      eventsOmitted: count
    budget: dto
    shed: [events.names, events.text, events]
    report: [{ clip: report }]
  tree:
    title: Tree
    doc: Recurses.
    input:
      filter?: Filter
      term?: Term
    result:
      root: Folder
      filter?: Filter
    budget: dto
    shed: [root.entries.entries, root.entries]
    report: [{ clip: report }]
  request:
    title: Request
    doc: Holds free JSON and keys of any name.
    input:
      headers?: Headers
      dry-run: { type: boolean, default: true }
      body?: { json: payload, depth: depth }
    result:
      headers: Headers
      body: { json: payload, depth: depth }
    budget: dto
    report: [{ clip: report }]
  select-rows:
    title: Select rows
    doc: Cuts a string that stands beside other values, and has a dash in its name.
    input: {}
    result:
      cells: { all: items, of: { oneOf: [{ clip: line }, number, boolean], nullable: true } }
      clipped: { tally: clipped }
    budget: dto
    report: [{ clip: report }]
