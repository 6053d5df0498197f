// A link's QR code.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { useAnswer } from "../ui/hooks.js";
import { Canvas } from "../ui/parts.js";

/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;
const MODULE_PIXELS = 12;

/** @type {(canvas: HTMLCanvasElement, rows: string[]) => void} */
function paint(canvas, rows) {
  canvas.width = canvas.height = (rows.length + 2 * QUIET_ZONE) * MODULE_PIXELS;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff6e0";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(MODULE_PIXELS, MODULE_PIXELS);
  pen.fillStyle = "#1b110a";
  rows.forEach((row, y) => {
    for (const { index } of row.matchAll(/1/g)) pen.fillRect(QUIET_ZONE + index, QUIET_ZONE + y, 1, 1);
  });
}

/** @param {{text: string}} props It fills in when the server has drawn it up. If it can't, the link beside it must do. */
function QrCode({ text }) {
  const [rows] = useAnswer(() => api("POST", "qr", { text }).then((code) => code.rows, () => null), []);
  const labels = { role: "img", "aria-label": t("invite.qr"), "aria-busy": !rows?.length };
  return rows && h(Canvas, { class: "qr", paint: (canvas) => paint(canvas, rows), inputs: [rows], ...labels });
}

/** @param {string} text */
export const qrCode = (text) => h(QrCode, { key: text, text });
