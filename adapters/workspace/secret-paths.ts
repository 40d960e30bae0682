const SECRET_FOLDER = /(?:^|\/)(?:\.(?:ssh|aws|gnupg|kube|docker)|\.?(?:secret|credential)s?)(?:\/|$)/i;
const NOT_THE_PROJECTS_OWN = /(?:^|\/)(?:\.git|\.ai|node_modules)(?:\/|$)/i;
const ENV_FILE = /(?:^|\/)(?:\.env(?:rc|[._-][^/]*)?|[^/]*\.env)(?:\/|$)/i;
const SECRET_FILE =
  /(?:^|\/)(?:[._](?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)[^/.]*|\.?(?:secret|credential)s?\.[^/]*)$/i;
const KEY_OR_DATABASE =
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars|db|sqlite3?)(?:-wal|-shm|-journal)?$/i;

/** Whether a workspace path is named as a secret. A search counts its lines, and shows them only if asked by name. */
export function isSecretPath(path: string): boolean {
  return SECRET_FOLDER.test(path) || ENV_FILE.test(path) || SECRET_FILE.test(path) || KEY_OR_DATABASE.test(path);
}

/** Whether a workspace path is never exported, whatever `include` says. */
export function isPrivatePath(path: string): boolean {
  return isSecretPath(path) || NOT_THE_PROJECTS_OWN.test(path);
}
