# yaml-language-server: $schema=../generated/spec.schema.json
contract: doctor
version: 1
doc: What `soffit doctor --json` prints.

ceilings:
  finding: { max: 2000, unit: utf16, class: presentation }
  surveyMs: { max: 10000, unit: milliseconds, class: resource, overflow: The index's mode is not given. }
  versionMs: { max: 5000, unit: milliseconds, class: resource, overflow: The program counts as broken. }

shapes:
  Finding:
    state:
      enum:
        ready: It works.
        absent: It is optional, and not set up or switched off.
        broken: It is needed, or was set up, and does not work.
    detail: { exact: finding }
    remedy?: { exact: finding }
  Findings:
    ripgrep: Finding
    fd: Finding
    index: { type: Finding, doc: How a long-lived client would keep its word index up to date here. }
    docs: Finding
    selection: { type: Finding, doc: Which evaluator `.ai/system1.json` selects. }
    provider: { type: Finding, doc: Whether the service has a key and an address. It is not called. }
    consent: { type: Finding, doc: Whether the configuration allows export. }
    approval: { type: Finding, doc: Whether the user has approved that. }
    activation: { type: Finding, doc: "Whether listings are ranked unasked, and by which evaluator." }
  Checkup:
    schemaVersion: { const: 1 }
    ok: { type: boolean, doc: Nothing is broken. }
    findings: Findings
