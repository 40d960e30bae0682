/**
 * What tree-sitter's grammars call a definition. For each type of node, a function gives the nodes of the names that
 * it defines. Variables count only outside functions.
 */
const field = (name: string) => (node) => node.childrenForFieldName(name).filter((child) => child.isNamed);
const name = field("name");
const children = (node, type: RegExp) => node?.namedChildren.filter((child) => type.test(child.type)) ?? [];
const each = (types: string, names = name) => Object.fromEntries(types.split(" ").map((type) => [type, names]));
const when =
  (test, names = name) =>
  (node) =>
    test(node) ? names(node) : [];
const under = (parent: RegExp, names = name) => when((node) => parent.test(node.parent.type), names);
const within = (node, type: RegExp) =>
  node.parent !== null && (type.test(node.parent.type) || within(node.parent, type));
const outside = (ancestor: RegExp, names = name) => when((node) => !within(node, ancestor), names);
const only =
  (type: RegExp, names = name) =>
  (node) =>
    names(node).filter((found) => type.test(found.type));
/** The last part of a dotted name. */
const last = (node) => (node.lastNamedChild ? last(node.lastNamedChild) : node);
const lastOf = (names) => (node) => names(node).map(last);

const isFunction = (node) => /^(?:arrow_function|function_expression|generator_function)$/.test(node?.type);
const isClass = (node) => node?.type === "class";
const valueOf = (node) => node.childForFieldName("value") ?? node.childForFieldName("right");
const isTopLevel = (node) =>
  /^(?:program|export_statement|ambient_declaration)$/.test(node.type) || node.parent?.type.endsWith("module");
const isTypeBody = (node) => node.type === "interface_body" || node.parent.type === "type_alias_declaration";
const isIdentifier = /identifier$/;

const typescript = {
  ...each("function_declaration generator_function_declaration function_signature class_declaration"),
  ...each("abstract_class_declaration interface_declaration enum_declaration type_alias_declaration"),
  ...each("method_definition abstract_method_signature public_field_definition enum_assignment", only(isIdentifier)),
  ...each(
    "method_signature property_signature",
    when(({ parent }) => isTypeBody(parent) || parent.type === "class_body", only(isIdentifier)),
  ),
  ...each("internal_module module", only(isIdentifier, lastOf(name))),
  ...each(
    "required_parameter optional_parameter",
    when(
      (node) => node.children.some(({ type }) => /^(?:accessibility_modifier|readonly)$/.test(type)),
      field("pattern"),
    ),
  ),
  object_pattern: when(
    ({ parent }) => parent.type === "variable_declarator" && parent.parent.parent.type === "export_statement",
    (node) =>
      node.namedChildren
        .map((child) => child.childForFieldName("left") ?? last(child))
        .filter(({ type }) => type !== "comment"),
  ),
  enum_body: only(isIdentifier),
  field_definition: only(isIdentifier, field("property")),
  pair: when((node) => isFunction(valueOf(node)), only(isIdentifier, field("key"))),
  variable_declarator: when((node) => {
    const value = valueOf(node);
    return (
      isFunction(value) ||
      isClass(value) ||
      (isTopLevel(node.parent.parent) && !/^require\([^()]*\)[\w.]*$/.test(value?.text))
    );
  }, only(isIdentifier)),
  assignment_expression(node) {
    const [left, right] = [node.childForFieldName("left"), valueOf(node)];
    if (node.parent.type !== "expression_statement" || !/^[\w$.]+$/.test(left.text)) return [];
    if (isClass(right) || left.text === "module.exports") return isClass(right) || isFunction(right) ? name(right) : [];
    const exported = /^(?:module\.)?exports\.\w+$/.test(left.text) && isTopLevel(node.parent.parent);
    return isFunction(right) || (exported && !/^(?:[\w$]+$|void 0|exports\.)/.test(right.text)) ? [last(left)] : [];
  },
};

/** The name inside a C declarator, such as `*(*name)[2]`. */
function declared(node) {
  if (
    /^(?:identifier|\w+_identifier|destructor_name|operator_name|primitive_type)$/.test(node.type) &&
    node.type !== "qualified_identifier"
  )
    return [node];
  const inner = node.childForFieldName("declarator") ?? node.childForFieldName("name") ?? node.lastNamedChild;
  return inner && node.type !== "operator_cast" ? declared(inner) : [];
}
const declarators = (node) => field("declarator")(node).flatMap(declared);
const isAlone = (node) => !node.parent.childForFieldName("declarator") && node.nextSibling?.type === ";";
const IN_C_FUNCTION = /^(?:compound_statement|parameter_list)$/;

const cpp = {
  ...each("preproc_def preproc_function_def enumerator concept_definition"),
  ...each("function_definition field_declaration", declarators),
  ...each("declaration type_definition", outside(IN_C_FUNCTION, declarators)),
  ...each(
    "struct_specifier union_specifier class_specifier enum_specifier",
    when(
      (node) => node.childForFieldName("body") || isAlone(node),
      (node) => name(node).flatMap(declared),
    ),
  ),
  alias_declaration: outside(IN_C_FUNCTION),
  namespace_definition: lastOf(name),
};

const IN_GO_FUNCTION = /^block$/;
const go = {
  ...each("function_declaration method_declaration type_spec type_alias"),
  ...each(
    "const_spec var_spec",
    outside(IN_GO_FUNCTION, (node) => name(node).filter(({ text }) => text !== "_")),
  ),
  ...each(
    "field_declaration method_elem",
    when((node) => within(node, /^type_spec$/)),
  ),
  short_var_declaration: when(
    (node) => valueOf(node).firstNamedChild.type === "func_literal",
    (node) => [last(node.firstChild)],
  ),
};

const implemented = (node) => {
  const inner = node.childForFieldName("type") ?? node.childForFieldName("name") ?? node.childForFieldName("trait");
  return inner ? implemented(inner) : /^(?:type_identifier|primitive_type)$/.test(node.type) ? [node] : [];
};
const rust = {
  ...each("function_item function_signature_item struct_item union_item enum_item trait_item type_item mod_item"),
  ...each("associated_type macro_definition const_item static_item field_declaration enum_variant"),
  impl_item: implemented,
};

const python = {
  ...each("function_definition class_definition"),
  type_alias_statement: (node) => [node.firstNamedChild.descendantsOfType("identifier")[0]],
  assignment(node) {
    let scope = node;
    while (scope && !scope.type.endsWith("_definition")) scope = scope.parent;
    const left = node.childForFieldName("left");
    if (scope?.type === "function_definition") {
      return name(scope)[0].text === "__init__" && /^self\.\w+$/.test(left.text) ? [last(left)] : [];
    }
    return left.type === "identifier" ? [left] : left.type === "pattern_list" ? children(left, /^identifier$/) : [];
  },
};

const java = {
  ...each("class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration"),
  ...each("method_declaration constructor_declaration annotation_type_element_declaration enum_constant"),
  variable_declarator: under(/^(?:field|constant)_declaration$/),
  formal_parameter: when((node) => node.parent.parent?.type === "record_declaration"),
};

const csharp = {
  ...each("class_declaration struct_declaration interface_declaration enum_declaration record_declaration"),
  ...each("delegate_declaration method_declaration constructor_declaration destructor_declaration"),
  ...each("property_declaration event_declaration enum_member_declaration local_function_statement"),
  ...each("namespace_declaration file_scoped_namespace_declaration", lastOf(name)),
  variable_declarator: when((node) => node.parent.parent?.type.endsWith("field_declaration")),
  parameter: when((node) => node.parent.parent.type === "record_declaration"),
};

const ruby = {
  ...each("method singleton_method"),
  ...each("class module", lastOf(name)),
  alias: name,
  assignment: outside(/method$/, only(/^constant$/, field("left"))),
  call(node) {
    const method = node.childForFieldName("method")?.text;
    if (node.childForFieldName("receiver") || within(node, /method$/)) return [];
    const symbols = children(node.childForFieldName("arguments"), /^simple_symbol$/);
    return /^attr_(?:reader|writer|accessor)$/.test(method)
      ? symbols
      : method === "alias_method"
        ? symbols.slice(0, 1)
        : [];
  },
};

const php = {
  ...each("function_definition method_declaration class_declaration interface_declaration trait_declaration"),
  ...each("enum_declaration enum_case"),
  ...each("namespace_definition property_element property_promotion_parameter", lastOf(name)),
  const_element: (node) => [node.firstNamedChild],
};

const bash = {
  function_definition: name,
  variable_assignment: when(
    (node) => node.parent.type !== "command" && node.child(1).type === "=",
    outside(
      /^(?:function_definition|subshell|compound_statement|command_substitution|c_style_for_statement)$/,
      only(/^variable_name$/),
    ),
  ),
};

const firstIdentifier = (node) => children(node, /^identifier$/).slice(0, 1);
const kotlin = {
  ...each("class_declaration object_declaration companion_object function_declaration"),
  ...each("type_alias enum_entry", firstIdentifier),
  class_parameter: when((node) => node.children.some(({ type }) => type === "val" || type === "var"), firstIdentifier),
  property_declaration: under(/^source_file$|class_body$/, (node) =>
    children(node, /^variable_declaration$/).flatMap(firstIdentifier),
  ),
};

const IN_SCALA_TYPE = /^(?:compilation_unit|template_body|enum_body|with_template_body)$/;
const scala = {
  ...each("class_definition object_definition trait_definition enum_definition package_object function_definition"),
  ...each("function_declaration simple_enum_case full_enum_case class_parameter"),
  ...each("val_declaration var_declaration given_definition type_definition", under(IN_SCALA_TYPE)),
  ...each("val_definition var_definition", under(IN_SCALA_TYPE, only(/^identifier$/, field("pattern")))),
};

const swift = {
  ...each("function_declaration protocol_function_declaration protocol_declaration", (node) => [
    node.childForFieldName("name"),
  ]),
  ...each("typealias_declaration associatedtype_declaration", (node) => name(node).slice(0, 1)),
  ...each("init_declaration deinit_declaration subscript_declaration", (node) =>
    node.children.filter(({ type }) => /^(?:init|deinit|subscript)$/.test(type)),
  ),
  class_declaration: (node) => name(node).map((found) => children(found, /^type_identifier$/).at(-1) ?? found),
  enum_entry: name,
  ...each(
    "property_declaration protocol_property_declaration",
    under(/^source_file$|(?:class|protocol)_body$/, only(/^simple_identifier$/, lastOf(name))),
  ),
};

const isLuaFunction = (node) => node?.type === "function_definition";
const IN_LUA_BLOCK = /^block$/;
const lua = {
  function_declaration: lastOf(name),
  field: when((node) => isLuaFunction(valueOf(node)) && node.firstChild.type === "identifier"),
  variable_list(node) {
    if (node.parent.type === "for_generic_clause") return [];
    const value = node.nextNamedSibling?.firstNamedChild;
    const names = name(node).filter(({ text }) => /^[\w.]+$/.test(text));
    return isLuaFunction(value) || !(within(node, IN_LUA_BLOCK) || /^require\b/.test(value?.text))
      ? names.map(last)
      : [];
  },
};

/** The name in the head of an Elixir definition, such as `name(x) when x > 0`. */
function headName(node) {
  const inner = node?.childForFieldName("left") ?? node?.childForFieldName("target");
  if (node?.type === "binary_operator" && !/^(?:when|::)$/.test(node.child(1).text)) return [];
  return inner ? headName(inner) : /^(?:identifier|alias)$/.test(node?.type) && node.text !== "unquote" ? [node] : [];
}
const elixir = {
  call(node) {
    const keyword = node.childForFieldName("target").text;
    const defines =
      node.parent.type === "unary_operator"
        ? /^(?:typep?|opaque|(?:macro)?callback)$/
        : /^def(?:[np]?|module|protocol|impl|delegate|macrop?|guardp?)$/;
    return defines.test(keyword) ? headName(children(node, /^arguments$/)[0]?.firstNamedChild) : [];
  },
};

/** By language: the grammar's name, the extensions of its files, and its definitions. */
export const ORACLES = {
  TypeScript: { grammar: "typescript", files: /\.[mc]?ts$/, nodes: typescript },
  TSX: { grammar: "tsx", files: /\.tsx$/, nodes: typescript },
  JavaScript: { grammar: "javascript", files: /\.(?:[mc]?js|jsx)$/, nodes: typescript },
  Python: { grammar: "python", files: /\.pyi?$/, nodes: python },
  Go: { grammar: "go", files: /\.go$/, nodes: go },
  Rust: { grammar: "rust", files: /\.rs$/, nodes: rust },
  Java: { grammar: "java", files: /\.java$/, nodes: java },
  Kotlin: { grammar: "kotlin", files: /\.kts?$/, nodes: kotlin },
  "C#": { grammar: "c-sharp", files: /\.cs$/, nodes: csharp },
  C: { grammar: "cpp", files: /\.[ch]$/, nodes: cpp },
  "C++": { grammar: "cpp", files: /\.(?:cc|cpp|cxx|hh|hpp)$/, nodes: cpp },
  Ruby: { grammar: "ruby", files: /\.rb$/, nodes: ruby },
  PHP: { grammar: "php", files: /\.php$/, nodes: php },
  Swift: { grammar: "swift", files: /\.swift$/, nodes: swift },
  Scala: { grammar: "scala", files: /\.scala$/, nodes: scala },
  Elixir: { grammar: "elixir", files: /\.exs?$/, nodes: elixir },
  Lua: { grammar: "lua", files: /\.lua$/, nodes: lua },
  Shell: { grammar: "bash", files: /\.(?:ba)?sh$/, nodes: bash },
};
