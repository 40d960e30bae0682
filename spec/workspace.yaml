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
