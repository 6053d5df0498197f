/** A race as this visitor last heard of it. */
type RaceState = Omit<RaceMessage, "type">;

/** Reaches the name form on show, to save what was typed in it before the page moves on. */
type NameHandle = import("preact").RefObject<{ flush(mayAsk?: boolean): Promise<void> }>;
