import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { type ApiType, joinPath, splitPath } from "./model.js";
import { pathOf } from "./cref.js";

/** Finds an API's types by the names that its declarations use for them. */
export class TypeIndex {
  readonly #types: Map<string, ApiType>;
  readonly #ancestors = new Map<ApiType, ApiType[]>();

  constructor(types: ApiType[]) {
    this.#types = new Map(types.map((type) => [type.path, type]));
  }

  /** As the compiler looks: in `from`, in each type and namespace around it, and then in the imported namespaces. */
  find(path: string, from: ApiType): ApiType | undefined {
    for (const scope of [...enclosingPaths(from.path), "", ...from.imports]) {
      const type = this.#types.get(joinPath(scope, path));
      if (type) return type;
    }
    return undefined;
  }

  /** The declaration of one of a type's `bases`, if this API has it. */
  base(written: string, of: ApiType): ApiType | undefined {
    const base = this.find(pathOf(written), of);
    return base === of ? undefined : base;
  }

  /** The types of this API that `type` inherits from or implements, nearest first. */
  ancestors(type: ApiType): ApiType[] {
    const known = this.#ancestors.get(type);
    if (known) return known;
    const found = new Set([type]);
    for (const next of found) {
      if (found.size > ceilings.inheritedDocs) break;
      for (const written of next.bases ?? []) found.add(this.base(written, next) ?? type);
    }
    const ancestors = [...found].slice(1);
    this.#ancestors.set(type, ancestors);
    return ancestors;
  }

  /** The types that `type` is nested in, innermost first. */
  outerTypes(type: ApiType): ApiType[] {
    return enclosingPaths(splitPath(type.path)[0]).flatMap((path) => this.#types.get(path) ?? []);
  }

  /** C# writes the base class first. Of a type from outside the API, only its name tells whether it is an interface. */
  baseClass(type: ApiType): string | undefined {
    if (type.kind !== "class") return undefined;
    return type.bases?.find((written) => {
      const base = this.base(written, type);
      return base ? base.kind === "class" : !/^I[A-Z]/.test(splitPath(pathOf(written))[1]);
    });
  }
}

function enclosingPaths(path: string): string[] {
  const paths: string[] = [];
  for (let scope = path; scope; [scope] = splitPath(scope)) paths.push(scope);
  return paths;
}
