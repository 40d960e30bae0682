# yaml-language-server: $schema=../generated/spec.schema.json
contract: workspace
version: 1
doc: Ceilings of listing, reading and matching the files of a workspace. They hold for search and ranking alike.

ceilings:
  binarySample:
    max: 8192
    unit: bytes
    class: resource
    why: A file is binary if it has a NUL this near its start, which is git's rule too.
    overflow: A NUL further in is part of the text.
  listingBytes:
    max: 268435456
    unit: bytes
    class: resource
    why: The names of some three million files.
    overflow: The listing stops, and is reported as incomplete.
  globWildcards:
    max: 8
    unit: items
    class: resource
    why: Globs are matched by backtracking, whose cost multiplies with each `*`, `**` or `{`.
    overflow: The glob is refused.
  typos:
    max: 2
    unit: items
    class: presentation
    why: The letters by which a name may differ from a missing root, and still be suggested for it.
    overflow: No name is suggested.
  processes:
    max: 12
    unit: items
    class: resource
    overflow: One call's further ripgrep runs wait their turn.
  argumentBytes:
    max: 120000
    unit: bytes
    class: resource
    why: Systems limit the length of a command line.
    overflow: Further paths go to another ripgrep run.
  windowsArgumentBytes:
    max: 12000
    unit: bytes
    class: resource
    overflow: The same, on Windows.
  inProcessBytes:
    max: 4194304
    unit: bytes
    class: resource
    why: A file that is matched in process is held whole, and holds up the host meanwhile.
    overflow: ripgrep searches the file.
  regexCopies:
    max: 500
    unit: items
    class: resource
    why: The product of a regex's repeat counts. Ripgrep refuses a regex that grows too large.
    overflow: ripgrep searches for the pattern.
  regexGroups:
    max: 50
    unit: items
    class: resource
    why: Ripgrep refuses a regex that is nested too deeply.
    overflow: ripgrep searches for the pattern.
  matchSteps:
    max: 10000000
    unit: items
    class: resource
    why: The most that a regex could backtrack on one line, worked out from its form and the line's length. It holds up the host meanwhile.
    overflow: ripgrep searches that file.
  screenedKey:
    max: 8
    unit: utf16
    class: domain
    why: A key shorter than this, such as a proxy's stand-in for one, occurs in ordinary text by chance.
    overflow: Only a key of this length or more is looked for in the text that goes out.
  screenedName:
    max: 200
    unit: utf16
    class: resource
    why: A longer run of letters, digits and dots is data.
    overflow: The credential screen does not take it for the name of a credential.
  screenedValue:
    max: 400
    unit: utf16
    class: resource
    why: How far after a name such as `password` the credential screen looks for its value.
    overflow: A longer value is judged by its start.
  pendingLine:
    max: 16000000
    unit: utf16
    class: resource
    why: Minified files put megabytes on one line. This is the line as ripgrep reports it, in JSON.
    overflow: The line is dropped and its file is named as not searched. Other files lose nothing.
  comparedMatches:
    max: 16
    unit: items
    class: resource
    why: A line is shown at its first match that is a whole word, and a minified line may match a million times.
    overflow: The line is shown at its first match.
  pendingText:
    max: 1000000
    unit: utf16
    class: resource
    overflow: A file's matching lines are handed on in parts.
