# yaml-language-server: $schema=../generated/spec.schema.json
contract: outline
version: 1
doc: Ceilings of outlining a source file, which is finding its definitions, comments, strings and imports.

ceilings:
  text:
    max: 4194304
    unit: utf16
    class: resource
    why: Longer source files are data or build output.
    overflow: The file has no outline. It is still searched and ranked as plain text.
  nesting:
    max: 200
    unit: items
    class: resource
    why: Brackets inside brackets, or definitions inside definitions. Code that people write stays under 50.
    overflow: The file has no outline. It is still searched and ranked as plain text.
  definitions:
    max: 100000
    unit: items
    class: resource
    why: It bounds the memory of one outline.
    overflow: The file has no outline. It is still searched and ranked as plain text.
  commentNesting:
    max: 6
    unit: items
    class: resource
    why: Rust, Swift, Kotlin and Scala allow a block comment inside another.
    overflow: A deeper comment opens no further level, so the outermost one ends early.
  heredocs:
    max: 4
    unit: items
    class: resource
    why: One line may open several here-documents, and each is followed to its end.
    overflow: The text of a further one is read as code.
  statement:
    max: 600
    unit: utf16
    class: resource
    why: The length of a statement without its comments, its strings and the contents of its brackets.
    overflow: Only the start of the statement decides what it defines.
  testedLine:
    max: 300
    unit: utf16
    class: resource
    why: A search tests each matching line for a definition before it outlines the file, and a name is defined early on its line.
    overflow: Only the start of the line is tested.
