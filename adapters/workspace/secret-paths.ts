import { canOutline } from "./outline/outline.js";

const HIDDEN_FOLDER = /(?:^|\/)\.(?:ssh|aws|gnupg|kube|docker|secrets?|credentials?)(?:\/|$)/i;
const SECRET_FOLDER = /(?:^|\/)(?:secret|credential)s?(?:\/|$)/i;
const ENV_FILE = /(?:^|\/)(?:\.env(?:rc|[._-][^/]*)?|[^/]*\.env(?:\.local)?|\.flaskenv|\.dev\.vars)(?:\/|$)/i;
const LOGIN_FILE =
  /(?:^|\/)(?:[._](?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|my\.cnf|s3cfg|boto|vault-token)|kubeconfig)$/i;
const SSH_KEY = /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)[^/.]*|[\w-]+_(?:rsa|ecdsa|ed25519)(?:_key)?)$/i;
/** A longer name counts only for data: `db-credentials.json` holds some, and `db-credentials.ts` handles them. */
const SECRET_FILE =
  /(?:^|\/)\.?(?:secret|credential)s?\.[^/]*$|(?:^|[/._-])(?:secrets?|credentials?|service[_-]?account[_-]?key)(?:[._-][^/]*)?\.(?:json|ya?ml|toml|ini|properties)$/i;
const KEY_OR_DATABASE =
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars|db|sqlite3?)(?:-wal|-shm|-journal)?$/i;
const SHELL_SCRIPT = /\.(?:ba|k|z)?sh$/i;
/** Unlike the words "secret" and "credential", these name no source code. */
const STORES = [HIDDEN_FOLDER, ENV_FILE, LOGIN_FILE, SSH_KEY, KEY_OR_DATABASE];
const SECRET_NAMES = [...STORES, SECRET_FOLDER, SECRET_FILE];

const BACKUP_SUFFIX = /(?:~|\.(?:bak|backup|old|orig|save))$/i;
const NOT_THE_PROJECTS_OWN = /(?:^|\/)(?:\.git|\.ai|node_modules)(?:\/|$)/i;

/** Whether a workspace path is named as a secret. A search counts its lines, and shows them only if asked by name. */
export function isSecretPath(path: string): boolean {
  const original = path.replace(BACKUP_SUFFIX, "");
  return SECRET_NAMES.some((name) => name.test(original));
}

/** Whether a path that is named as a secret may be code about secrets. A shell script by such a name exports them. */
export function mayOnlyHandleSecrets(path: string): boolean {
  return canOutline(path) && !SHELL_SCRIPT.test(path) && !STORES.some((name) => name.test(path));
}

/** Whether a workspace path is never exported, whatever `include` says. */
export function isPrivatePath(path: string): boolean {
  return isSecretPath(path) || NOT_THE_PROJECTS_OWN.test(path);
}
