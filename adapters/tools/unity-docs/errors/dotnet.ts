/** No docset has .NET's own library, yet its `using` lines are among those most often missing from a script. */
const TYPES = {
  System:
    "Action Array Convert DateTime Enum EventArgs EventHandler Exception Flags Func Guid IDisposable IEquatable Math NonSerialized Obsolete Serializable Span TimeSpan Type Uri",
  "System.Collections": "IEnumerable IEnumerator",
  "System.Collections.Generic":
    "Dictionary<> HashSet<> IEnumerable<> IEnumerator<> IList<> IReadOnlyList<> KeyValuePair<> LinkedList<> List<> Queue<> Stack<>",
  "System.IO": "Directory File FileStream MemoryStream Path Stream StreamReader StreamWriter",
  "System.Text": "Encoding StringBuilder",
  "System.Text.RegularExpressions": "Regex",
  "System.Threading": "CancellationToken CancellationTokenSource Thread",
  "System.Threading.Tasks": "Task",
};
const BUILT_IN_TYPE = /^(?:bool|s?byte|char|decimal|double|float|u?int|u?long|object|u?short|string|void)\W*$/;
const LINQ =
  /^(?:All|Any|Average|Concat|Contains|Count|Distinct|(?:First|Last|Single)(?:OrDefault)?|GroupBy|Max|Min|OrderBy(?:Descending)?|Select(?:Many)?|Skip|Sum|Take|To(?:Array|Dictionary|List)|Where)$/;
const SEQUENCE =
  /\]$|^(?:System\.[\w.]+\.)?(?:List|Dictionary|HashSet|Queue|Stack|I(?:Enumerable|List|ReadOnly\w+|Collection))</;

/** The namespace of a well-known type of .NET's, written as the compiler quotes it: `List<>`, `FlagsAttribute`. */
export function dotnetNamespaceOf(name: string): string | undefined {
  const bare = name.replace(/<.*|Attribute$/, "");
  const spellings = name.includes("<") ? [`${bare}<>`, bare] : [bare];
  return spellings.flatMap((spelling) =>
    Object.entries(TYPES).filter(([, types]) => types.split(" ").includes(spelling)),
  )[0]?.[0];
}

export function isBuiltInType(name: string): boolean {
  return BUILT_IN_TYPE.test(name);
}

export function isDotnetType(name: string): boolean {
  return isBuiltInType(name) || name.startsWith("System.") || dotnetNamespaceOf(name) !== undefined;
}

export function isLinqCall(typeName: string, memberName: string): boolean {
  return LINQ.test(memberName) && SEQUENCE.test(typeName);
}
