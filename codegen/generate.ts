import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { emitBounders } from "./emit/bounders.js";
import { emitCeilings } from "./emit/ceilings.js";
import { emitCatalog, emitContracts, emitOperationIndex, emitTypeIndex } from "./emit/indexes.js";
import { emitListings, emitSchemaFile } from "./emit/json-schema.js";
import { emitOperations } from "./emit/operations.js";
import { emitReference, emitReferenceIndex } from "./emit/reference.js";
import { emitFixtures, emitTests } from "./emit/tests.js";
import { banner, literal } from "./source-text.js";
import { emitTypeBox } from "./emit/public-schemas.js";
import { emitTypes } from "./emit/types.js";
import { emitUnset } from "./emit/unset.js";
import { emitValidators } from "./emit/validators.js";
import { formatFiles } from "./format.js";
import type { Contract } from "./model.js";
import { LANGUAGE_FILE } from "./output.js";
import { language } from "./read/language.js";

/** Text by path. */
type Files = Map<string, string>;

interface Emitter {
  file: string;
  needs?: "shapes" | "operations";
  emit(contract: Contract): string;
}

const EMITTERS: Emitter[] = [
  { file: "ceilings.ts", emit: emitCeilings },
  { file: "README.md", emit: emitReference },
  { file: "types.ts", needs: "shapes", emit: emitTypes },
  { file: "schema.json", needs: "shapes", emit: emitSchemaFile },
  { file: "validators.ts", needs: "shapes", emit: emitValidators },
  { file: "schemas.ts", needs: "operations", emit: emitTypeBox },
  { file: "unset.ts", needs: "operations", emit: emitUnset },
  { file: "bounders.ts", needs: "operations", emit: emitBounders },
  { file: "operations.ts", needs: "operations", emit: emitOperations },
  { file: "listings.ts", needs: "operations", emit: emitListings },
  { file: "tests/fixtures.ts", needs: "shapes", emit: emitFixtures },
  { file: "tests/contract.test.ts", needs: "shapes", emit: emitTests },
];

/** Each contract's last output, so that a watch spends its time on the one that was saved. */
const lastOutput = new Map<string, { contract: Contract; files: Files }>();

/** Every generated file. Touches nothing of the project. */
export function generate(contracts: Contract[]): Files {
  const withTools = contracts.filter(({ operations }) => operations.length > 0);
  const drafts: Files = new Map([
    ...supportFiles(),
    [LANGUAGE_FILE, literal({ $comment: banner(), ...language })],
    ["README.md", emitReferenceIndex(contracts)],
    ["catalog.ts", emitCatalog(withTools)],
    ["operations.ts", emitOperationIndex(withTools)],
    ...[...new Set(withTools.map(({ version }) => version))].map(
      (version) =>
        [`contracts.v${version}.ts`, emitContracts(withTools.filter((one) => one.version === version))] as const,
    ),
    ["types.ts", emitTypeIndex(withTools)],
  ]);
  const changed = contracts.filter((contract) => !isDeepStrictEqual(contract, lastOutput.get(contract.name)?.contract));
  for (const contract of changed) {
    for (const { file, needs, emit } of EMITTERS) {
      if (!needs || contract[needs].length > 0) drafts.set(`${contract.name}/${file}`, emit(contract));
    }
  }

  const fresh = formatFiles(drafts);
  for (const contract of changed) {
    lastOutput.set(contract.name, {
      contract,
      files: new Map([...fresh].filter(([path]) => path.startsWith(`${contract.name}/`))),
    });
  }
  return new Map([...fresh, ...contracts.flatMap(({ name }) => [...(lastOutput.get(name)?.files ?? [])])]);
}

/** What generated code calls. It is copied, so that the output stands alone. */
function supportFiles(): [string, string][] {
  const folder = join(dirname(createRequire(import.meta.url).resolve("soffit/package.json")), "codegen/support");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  return names.map((native) => {
    const name = native.replaceAll(sep, "/");
    return [`support/${name}`, `// ${banner()}\n\n${readFileSync(join(folder, name), "utf8")}`];
  });
}
