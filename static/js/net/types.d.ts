interface Window {
  /** What boot.js has asked the server for. It is missing in a browser that is too old. */
  opening?: Partial<Record<"visit" | "game" | "session", Promise<Response>>> & {
    /** The day whose tomb the address names, if it names one. */
    day?: string;
  };
}
