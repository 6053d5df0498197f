/** A response whose body, if it is a success, is this. */
interface JsonResponse<Answer> extends Response {
  readonly answer?: Answer;
}

interface Window {
  /** What boot.js has asked the server for. It is missing in a browser that is too old. */
  opening?: {
    visit?: Promise<JsonResponse<Visit>>;
    game?: Promise<JsonResponse<Game>>;
    session?: Promise<JsonResponse<Session>>;
    /** The day whose tomb the address names, if it names one. */
    day?: { date: string; series?: "long" | "short" };
  };
}
