const SECRET_FOLDER =
  /(?:^|\/)(?:\.(?:git|ssh|aws|ai|gnupg|kube|docker)|node_modules|\.?(?:secret|credential)s?)(?:\/|$)/i;
const ENV_FILE = /(?:^|\/)(?:\.env(?:rc|[._-][^/]*)?|[^/]*\.env)(?:\/|$)/i;
const SECRET_FILE =
  /(?:^|\/)(?:[._](?:npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)[^/.]*|\.?(?:secret|credential)s?\.[^/]*)$/i;
const KEY_OR_DATABASE =
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars|db|sqlite3?)(?:-wal|-shm|-journal)?$/i;

/** Whether a workspace path is one that is never exported, whatever `include` says. */
export function isSecretPath(path: string): boolean {
  return SECRET_FOLDER.test(path) || ENV_FILE.test(path) || SECRET_FILE.test(path) || KEY_OR_DATABASE.test(path);
}
