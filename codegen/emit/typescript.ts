import {
  type OptionalKind,
  type ParameterDeclarationStructure,
  Project,
  type StatementStructures,
  StructureKind,
  ts,
  VariableDeclarationKind,
} from "ts-morph";
import { banner, commentText } from "../source-text.js";

export type Statement = StatementStructures | string;

/** What a file may import, by module. `type X` marks a type. Only the names that it uses are written. */
export type Imports = Record<string, string[]>;

/** One line or several. */
type Doc = string | string[];

interface Declaration {
  name: string;
  doc?: Doc;
  /** Not exported. */
  local?: boolean;
}

const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });

export function typescriptFile(source: string, imports: Imports, statements: Statement[]): string {
  const file = project.createSourceFile("file.ts", { statements }, { overwrite: true });
  const used = referencesIn(file.compilerNode);
  const importLines = Object.entries(imports).flatMap(([module, offered]) => {
    const names = offered.filter((name) => used.has(name.replace(/^type |^.* as /, "")));
    names.sort((one, other) => one.replace("type ", "").localeCompare(other.replace("type ", ""), "en"));
    return names.length > 0 ? `import ${importClause(names)} from "${module}";` : [];
  });
  return [`// ${banner(source)}`, "", ...importLines, "", file.getFullText()].join("\n");
}

export function constant({ name, doc, local, type, value }: Declaration & { type?: string; value: string }): Statement {
  const declarations = [{ name, type, initializer: value }];
  return {
    kind: StructureKind.VariableStatement,
    declarationKind: VariableDeclarationKind.Const,
    declarations,
    ...heading(doc, local),
  };
}

export function typeAlias({ name, doc, local, type }: Declaration & { type: string }): Statement {
  return { kind: StructureKind.TypeAlias, name, type, ...heading(doc, local) };
}

export interface Member {
  name: string;
  type: string;
  optional?: boolean;
  doc?: Doc;
  /** As code. */
  default?: string;
}

export function interfaceOf({
  name,
  doc,
  local,
  members,
  isOpen,
}: Declaration & { members: Member[]; isOpen?: boolean }): Statement {
  const properties = members.map((member) => ({
    name: member.name,
    type: member.type,
    hasQuestionToken: member.optional,
    docs: docsOf(member.doc, member.default),
  }));
  const indexSignatures = isOpen ? [{ keyName: "key", keyType: "string", returnType: "unknown" }] : [];
  return { kind: StructureKind.Interface, name, properties, indexSignatures, ...heading(doc, local) };
}

interface FunctionDeclaration extends Declaration {
  parameters: OptionalKind<ParameterDeclarationStructure>[];
  returnType: string;
  body: string[];
}

export function functionOf({ name, doc, local, parameters, returnType, body }: FunctionDeclaration): Statement {
  return {
    kind: StructureKind.Function,
    name,
    parameters,
    returnType,
    statements: body.join("\n"),
    ...heading(doc, local),
  };
}

function heading(doc: Doc | undefined, local = false): { isExported: boolean; leadingTrivia: string; docs: string[] } {
  return { isExported: !local, leadingTrivia: "\n", docs: docsOf(doc) };
}

function docsOf(doc: Doc = [], fallback?: string): string[] {
  const lines = [...[doc].flat().map(commentText), ...(fallback ? [`@default ${commentText(fallback)}`] : [])];
  return lines.length > 0 ? [lines.join("\n")] : [];
}

function importClause(names: string[]): string {
  if (names[0]?.startsWith("* as ")) return names[0];
  const allTypes = names.every((name) => name.startsWith("type "));
  return allTypes
    ? `type { ${names.map((name) => name.slice("type ".length)).join(", ")} }`
    : `{ ${names.join(", ")} }`;
}

function referencesIn(file: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  const visit = (node: ts.Node): void =>
    ts.forEachChild(node, (child) => {
      const isLabel = (node as ts.NamedDeclaration).name === child && !ts.isShorthandPropertyAssignment(node);
      if (ts.isIdentifier(child) && !isLabel) names.add(child.text);
      visit(child);
    });
  visit(file);
  return names;
}
