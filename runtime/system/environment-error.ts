const CAUSES: Readonly<Record<string, string>> = {
  uv_cwd: "The working directory no longer exists. Change to a folder that does.",
  uv_os_get_passwd: "This user has no home folder. Set HOME to the absolute path of a folder.",
};

/** The cause and the remedy, if `error` is Node's way of saying that the process has no working directory or home. */
export function explainEnvironmentError(error: unknown): string | undefined {
  return error instanceof Error ? CAUSES[(error as NodeJS.ErrnoException).syscall ?? ""] : undefined;
}
