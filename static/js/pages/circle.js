// The page `/c/{id}`.
export { showCircle as default } from "../circle/screen.js";
