import type { Language } from "../language.js";
import { c } from "./c.js";
import { csharp } from "./csharp.js";
import { elixir } from "./elixir.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { kotlin } from "./kotlin.js";
import { lua } from "./lua.js";
import { php } from "./php.js";
import { python } from "./python.js";
import { ruby } from "./ruby.js";
import { rust } from "./rust.js";
import { scala } from "./scala.js";
import { shell } from "./shell.js";
import { swift } from "./swift.js";
import { component, typescript } from "./typescript.js";

/** Each language with its extensions, or the whole names of files that have none. */
const TABLE: [Language | "markdown", string][] = [
  [typescript, "ts tsx mts cts js jsx mjs cjs"],
  [component, "vue svelte"],
  [python, "py pyi pyw"],
  [go, "go"],
  [rust, "rs"],
  [java, "java"],
  [kotlin, "kt kts"],
  [csharp, "cs csx"],
  [c, "c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tpp cu cuh ino"],
  [ruby, "rb rake gemspec ru rakefile gemfile"],
  [php, "php phtml"],
  [swift, "swift"],
  [scala, "scala sc sbt"],
  [elixir, "ex exs"],
  [lua, "lua"],
  [shell, "sh bash zsh ksh bats bashrc zshrc"],
  ["markdown", "md markdown mdx"],
];

const BY_ENDING = new Map(
  TABLE.flatMap(([language, endings]) => endings.split(" ").map((ending) => [ending, language] as const)),
);

export function languageOf(path: string): Language | "markdown" | undefined {
  return BY_ENDING.get(path.slice(Math.max(path.lastIndexOf("."), path.lastIndexOf("/")) + 1).toLowerCase());
}
