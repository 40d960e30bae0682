# yaml-language-server: $schema=../generated/spec.schema.json
contract: runtime
version: 1
doc: Ceilings that hold for every tool, whichever host calls it.

ceilings:
  turnMs:
    max: 8
    unit: milliseconds
    class: resource
    overflow: The work pauses, so that the host's timers and other calls can run.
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
  rootsMs:
    max: 5000
    unit: milliseconds
    class: resource
    why: An MCP client that offers roots and never lists them must not hold up every call.
    overflow: The server stays in its folder, and says so on standard error.
  toolListMs:
    max: 2000
    unit: milliseconds
    class: resource
    why: Another process may change which tools apply, and looking after every call would slow each one.
    overflow: The MCP server looks again after the next call, and tells the client if the list has changed.
  timeoutGraceMs:
    max: 1000
    unit: milliseconds
    class: resource
    why: A deadline must hold even if the handler ignores its signal.
    overflow: The call fails as timed out, without waiting for the handler.
  cancelGraceMs:
    max: 10000
    unit: milliseconds
    class: resource
    why: A cancelled handler needs time to remove its files, but must not keep a client from closing.
    overflow: The call fails as cancelled, without waiting for the handler.
