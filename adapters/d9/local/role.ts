export type Role = "implementation" | "test" | "configuration" | "documentation" | "other";

export function roleOf(path: string): Role {
  if (/(?:^|[/._-])(?:tests?|specs?|testing|fixtures)(?:[/._-]|$)/i.test(path)) return "test";
  if (/\.(?:md|mdx|rst|txt|adoc)$/i.test(path)) return "documentation";
  if (/\.(?:json|ya?ml|toml|ini|cfg)$/i.test(path)) return "configuration";
  return /\.(?:[cm]?[jt]sx?|py|go|cs|rs|java|c|h|cpp|rb|php)$/.test(path) ? "implementation" : "other";
}
