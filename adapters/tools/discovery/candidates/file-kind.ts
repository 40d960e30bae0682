import { canOutline } from "../../../workspace/outline/outline.js";
import { isVendored, type Role, roleOf } from "../../../workspace/role.js";

/** Why a file's definition of a name may not be the one that the project's authors edit. */
export type Origin = "own" | "perhapsBuilt" | "typeStub" | "example" | "copy";

/** What a path says about the matches in its file. */
export interface FileKind {
  role: Role;
  origin: Origin;
  canOutline: boolean;
}

const TYPE_STUB = /\.(?:d\.[cm]?ts|pyi|js\.flow)$/;
/** `com/example` is the name of a package. */
const EXAMPLE =
  /(?:^|(?<!\/(?:com|org|net))\/)_?(?:examples?|samples?|demos?|bench(?:es|marks?)?|playgrounds?|docs?)~?\//i;
const INSTALLED = /(?:^|\/)(?:site-packages|bower_components|Pods|PackageCache|__generated__)\/|_pb2(?:_grpc)?\.py$/;
/** Such folders hold the output of a build in some projects, and source in others. */
const PERHAPS_BUILT =
  /^(?:_?build|out|target)\/|(?:^|\/)(?:lib|build|out|cjs|esm?|umd|public|static|assets)\/.*\.[cm]?js$/;

export function fileKindOf(path: string): FileKind {
  const role = roleOf(path);
  return { role, origin: originOf(path), canOutline: role !== "documentation" && canOutline(path) };
}

function originOf(path: string): Origin {
  if (isVendored(path) || INSTALLED.test(path)) return "copy";
  if (EXAMPLE.test(path)) return "example";
  if (TYPE_STUB.test(path)) return "typeStub";
  return PERHAPS_BUILT.test(path) ? "perhapsBuilt" : "own";
}
