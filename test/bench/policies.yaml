contract: policies
version: 1
doc: Ordinary tools that use each policy, at the sizes that they have in use.
ceilings:
  name: { max: 256, unit: utf16, class: identity }
  line: { max: 300, unit: utf16, class: presentation }
  output: { max: 8000, unit: utf16, class: presentation }
  items: { max: 100, unit: items, class: presentation }
  depth: { max: 16, unit: levels, class: resource }
  payload: { max: 32768, unit: json-bytes, class: resource }
  dto: { max: 65536, unit: json-bytes, class: presentation }
shapes:
  Commit:
    hash: { exact: name }
    date: dateTime
    subject: { clip: line, flag: clipped }
    clipped?: boolean
  Printed:
    kind: { const: printed }
    text: { clip: line, flag: clipped }
    clipped?: boolean
  Exited:
    kind: { const: exited }
    exit-code: integer
  Folder:
    $depth: depth
    name: { exact: name }
    folders: { first: items, of: Folder, omitted: omitted }
    omitted: count
errors:
  message: line
  codes: { failed: Anything. }
  runtime: { unexpected: failed }
operations:
  log:
    title: Log
    doc: A page of dated rows.
    input: {}
    result:
      commits: { page: items, of: Commit, key: hash }
    budget: dto
    report: [{ clip: output }]
  unkeyed_log:
    title: Log
    doc: The same without a key.
    input: {}
    result:
      commits: { page: items, of: Commit }
    budget: dto
    report: [{ clip: output }]
  run:
    title: Run
    doc: The ends of a long text.
    input: {}
    result:
      output: { clip: output, keep: ends, omitted: omitted }
      omitted: count
    budget: dto
    report: [{ clip: output }]
  watch:
    title: Watch
    doc: The last of a list of unions.
    input: {}
    result:
      events: { last: items, of: { oneOf: [Printed, Exited] }, omitted: omitted }
      omitted: count
    budget: dto
    report: [{ clip: output }]
  tree:
    title: Tree
    doc: A recursive shape.
    input: {}
    result:
      root: Folder
    budget: dto
    report: [{ clip: output }]
  request:
    title: Request
    doc: Free JSON.
    input: {}
    result:
      body: { json: payload, depth: depth }
    budget: dto
    report: [{ clip: output }]
