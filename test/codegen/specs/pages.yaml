contract: pages
version: 1
doc: Each way to page.
ceilings:
  name: { max: 40, unit: utf16, class: identity }
  line: { max: 60, unit: utf16, class: presentation }
  text: { max: 400, unit: utf16, class: presentation }
  rows: { max: 10, unit: items, class: presentation }
  notes: { max: 20, unit: items, class: presentation }
  message: { max: 200, unit: utf16, class: presentation }
  dto: { max: 900, unit: json-bytes, class: presentation }
  report: { max: 500, unit: utf16, class: presentation }
shapes:
  Line:
    path: { exact: name }
    line: count
    text: { clip: line, flag: clipped }
    clipped?: boolean
    notes?: { first: notes, of: { exact: line }, omitted: notesOmitted }
    notesOmitted?: count
  Section:
    heading: { exact: name }
    text: { clip: text }
envelope: { schemaVersion: $version }
errors:
  message: message
  codes:
    bad_input: The arguments are wrong.
    bad_cursor: The cursor cannot be followed.
    failed: Anything else.
  runtime: { input: bad_input, cursor: bad_cursor, unexpected: failed }
operations:
  keyed:
    title: Keyed
    doc: Pages lines by file.
    input:
      query?: { map: rows, key: name, of: count }
      limit?: { integer: { min: 1, max: rows } }
    result:
      rows: { page: rows, of: Line, key: path, lowerBy: limit, offset: offset, remaining: remaining }
    budget: dto
    shed: [rows.notes]
    report: [{ clip: report }]
  plain:
    title: Plain
    doc: Pages lines without a key.
    input: {}
    result:
      rows: { page: rows, of: Line }
    budget: dto
    shed: [rows.notes]
    report: [{ clip: report }]
  prose:
    title: Prose
    doc: Pages a text.
    input: {}
    result:
      text: { page: text, offset: offset, remaining: remaining }
    budget: dto
    report: [{ clip: report }]
  sections:
    title: Sections
    doc: Pages sections, and splits their text.
    input:
      maxChars?: { integer: { min: 1, max: text } }
    result:
      rows: { page: rows, of: Section, pool: { field: text, lowerBy: maxChars, flag: truncated } }
      truncated: boolean
    budget: dto
    report: [{ clip: report }]
