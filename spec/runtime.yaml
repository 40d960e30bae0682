# yaml-language-server: $schema=../generated/spec.schema.json
contract: runtime
version: 1
doc: Ceilings that hold for every tool, whichever host calls it.

ceilings:
  stderr:
    max: 8000
    unit: utf16
    class: resource
    why: A program's complaints are read for their cause and never published.
    overflow: The rest is dropped, and the caller is told so.
  summary:
    max: 200
    unit: utf16
    class: presentation
    why: The one line that a renderer shows for a collapsed result. It is all that `details` holds.
    overflow: Clipped; ends in an ellipsis.
