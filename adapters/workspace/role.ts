import type { Role as AnyRole } from "../../generated/ranking/types.js";

/** A path alone never shows that a file is mixed. */
export type Role = Exclude<AnyRole, "mixed">;

function extensions(list: string): Set<string> {
  return new Set(list.split(/\s+/));
}

const CODE = extensions(
  `asm astro bash bat c cc cginc cjs clj cljs coffee compute cpp cr cs cshtml css cts cu cxx d dart el elm erl ex exs f90
  fish fs gd glsl go graphql groovy h hh hlsl hpp hrl hs java jl js jsx kt less lisp lua m mjs ml mli mm mts nim pas php pl
  pm proto ps1 py pyi pyx r razor rb rs sass scala scss sh shader sol sql sv svelte swift tcl ts tsx v vb vim vue zig zsh`,
);
const PROSE = extensions("adoc asciidoc markdown md mdx org pod rdoc rst tex txt");
const SETTINGS = extensions(
  `asmdef bazel bzl cfg cmake conf config csproj env gemspec gradle hcl ini json json5 jsonc kts mk mod nix plist
  properties props sln targets tf tfvars toml xml yaml yml`,
);

const TEST_FOLDER =
  /(?:^|[/._-])(?:tests?|testing|testdata|e2e|mocks?|snapshots)_*\/|(?:^|\/)_*(?:specs?|fixtures)_*\//i;
const TEST_NAME = /^(?:tests?[._-]|conftest\.)|[._-](?:tests?|spec)[._-]|^Test[A-Z]|\w(?:Tests?|Spec)\./;
const TEST_MARK = /^tests?[_-]|[._-](?:tests?|spec)$|(?<=[a-z\d])Tests?$/;
const SETTINGS_NAME =
  /^\.|^(?:(?:gnu)?make|docker|container|just|gem|rake|proc|jenkins|vagrant)file(?:\.(?:dev|prod|am|in))?$|^(?:cmakelists|requirements[\w-]*)\.txt$|\.conf(?:ig)?\.\w+$/i;
const PROSE_NAME = /^(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CONTRIBUTING)$/i;

/** What kind of file a path names, by the conventions of the common languages. */
export function roleOf(path: string): Role {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const extension = name.slice(name.lastIndexOf(".") + 1).toLowerCase();
  const isCode = CODE.has(extension);
  if (TEST_FOLDER.test(path) || (isCode && TEST_NAME.test(name))) return "test";
  if (SETTINGS_NAME.test(name) || SETTINGS.has(extension)) return "configuration";
  if (PROSE.has(extension) || PROSE_NAME.test(name)) return "documentation";
  return isCode ? "implementation" : "other";
}

/** The name of what a test is about: `tax` for `test_tax` or `tax.spec`. */
export function withoutTestMark(stem: string): string {
  return stem.replace(TEST_MARK, "");
}

const VENDORED =
  /(?:^|\/)_?(?:vendor(?:ed)?|third.?party|3rd.?party|extern(?:als?)?|deps|node_modules|\.yarn|dist|generated)\/|[.-](?:min|bundle|pb|g|generated|designer)\.\w+$/i;

/** Whether a path names a copy of another project, or the output of a build. */
export function isVendored(path: string): boolean {
  return VENDORED.test(path);
}
