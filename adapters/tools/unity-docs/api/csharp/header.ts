import { readComment, type SampleReader } from "../doc-comment.js";
import type { Declaration } from "../model.js";
import { parseComment } from "./comment.js";
import { textOfString } from "./literals.js";
import { childrenOf, type SyntaxNode } from "./parser.js";
import type { Skeleton } from "./skeleton.js";

/** The nodes that follow a declaration's signature. */
const AFTER_SIGNATURE = new Set(
  "block arrow_expression_clause accessor_list constructor_initializer declaration_list enum_member_declaration_list".split(
    " ",
  ),
);
const SPACING = /"(?:[^"\\]|\\.)*"|'.'|([([<])\s+|\s+([)\]>,])|\s+/g;

/** The part of a declaration before its body. */
export class Header {
  readonly node: SyntaxNode;
  readonly modifiers: string[] = [];
  /** The children after the attributes and modifiers, up to the body. */
  readonly parts: SyntaxNode[] = [];
  readonly body: SyntaxNode | undefined;
  readonly #attributeLists: SyntaxNode[] = [];
  readonly #skeleton: Skeleton;
  /** Where the signature starts, after the attributes. */
  readonly #start: number;

  constructor(node: SyntaxNode, skeleton: Skeleton) {
    this.node = node;
    this.#skeleton = skeleton;
    for (const child of childrenOf(node)) {
      const { type } = child;
      if (AFTER_SIGNATURE.has(type)) {
        this.body = child;
        break;
      }
      if (type === "attribute_list") this.#attributeLists.push(child);
      else if (type === "modifier") this.modifiers.push(this.textOf(child));
      else this.parts.push(child);
    }
    this.#start = this.#attributeLists.at(-1)?.nextSibling?.startIndex ?? node.startIndex;
  }

  /** Whether code in another assembly can use it. */
  isVisible(byDefault: boolean): boolean {
    const has = (modifier: string): boolean => this.modifiers.includes(modifier);
    return !has("private") && (has("public") || has("protected") || (byDefault && !has("internal")));
  }

  part(type: string): SyntaxNode | undefined {
    return this.parts.find((part) => part.type === type);
  }

  field(name: string): string | undefined {
    const child = this.node.childForFieldName(name);
    return child ? this.textOf(child) : undefined;
  }

  textOf({ startIndex, endIndex }: SyntaxNode): string {
    return oneLine(this.#skeleton.code.slice(startIndex, endIndex));
  }

  /** The signature up to the end of `last`, without the attributes of its parameters. */
  signature(last: SyntaxNode | undefined = this.parts.at(-1)): string {
    const { code } = this.#skeleton;
    const end = last?.endIndex ?? this.#start;
    let [text, from] = ["", this.#start];
    const inner = code.slice(from, end).includes("[")
      ? this.parts.flatMap((part) => part.descendantsOfType("attribute_list"))
      : [];
    for (const { startIndex, endIndex } of inner as SyntaxNode[]) {
      if (startIndex < from || startIndex > end) continue;
      text += code.slice(from, startIndex);
      from = endIndex;
    }
    return oneLine(text + code.slice(from, end)).replace(/\bpartial /, "");
  }

  /** The lines of its documentation comment, which some authors put after the attributes. */
  commentLines(): string[] {
    const starts = [...this.#attributeLists.map(({ startIndex }) => startIndex), this.#start];
    return starts.flatMap((start) => {
      const span = this.#skeleton.spanAt(start);
      return span.start === start ? span.comment : [];
    });
  }

  describe(readSample: SampleReader): Pick<Declaration, "comment" | "obsolete" | "conditions"> {
    const lines = this.commentLines();
    const tooltip = lines.length === 0 && this.#attributeText("Tooltip");
    // The Inspector's tooltip is all that many serialised fields say of themselves.
    const fallback = tooltip ? { parts: new Map([["summary", tooltip]]) } : undefined;
    return {
      comment: lines.length > 0 ? readComment(parseComment(lines), readSample) : fallback,
      obsolete: this.#attributeText("Obsolete"),
      conditions: this.#skeleton.spanAt(this.#start).conditions.map(({ text }) => text),
    };
  }

  /** The first argument of an attribute as text, or empty if it has none. Undefined without the attribute. */
  #attributeText(name: string): string | undefined {
    const attribute = this.#attributeLists
      .filter((list) => this.#skeleton.code.slice(list.startIndex, list.endIndex).includes(name))
      .flatMap(childrenOf)
      .find((child) => child.childForFieldName("name")?.text.replace(/^.*[.:]|Attribute$/g, "") === name);
    const [argument] = childrenOf(childrenOf(attribute).find(({ type }) => type === "attribute_argument_list"));
    if (!argument) return attribute && "";
    const pieces = argument.descendantsOfType([
      "string_literal",
      "verbatim_string_literal",
      "interpolated_string_expression",
      "argument",
    ]);
    const texts = (pieces as SyntaxNode[]).map(({ type, text }) => (type === "argument" ? text : textOfString(text)));
    if (texts.length > 0) return texts.join("").trim();
    // A constant of another file is shown by its name.
    const written = this.textOf(argument);
    return this.#skeleton.constant(written.replace(/^.*[.:] ?/, "")) ?? written;
  }
}

function oneLine(code: string): string {
  return code
    .trim()
    .replace(
      SPACING,
      (match, opening?: string, closing?: string) => opening ?? closing ?? (/^\s/.test(match) ? " " : match),
    )
    .replaceAll("\n", " ");
}
