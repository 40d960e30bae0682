/** The id under which a session can be resumed. Sessions with the same id and workspace share one call budget. */
export const sessionName = (): { id?: string } => ({});
