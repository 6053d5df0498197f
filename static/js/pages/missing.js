// An unknown address, or a link to something that is gone.
export { showMissing as default } from "../ui/notice.js";
