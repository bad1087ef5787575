import { html } from "../../vendor/lit-html.js";

const ICONS = {
  video:
    "M5 6h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM15 10.5L21 7v10l-6-3.5",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  person: "M10 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 20c0-8 14-8 14 0M19 7v6M16 10h6",
  pencil: "M4 20l1-4L16 5a2.1 2.1 0 0 1 3 3L8 19zM14 7l3 3",
  face: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9.5v1M15 9.5v1M8.5 14.5c1.8 2.3 5.2 2.3 7 0",
};

/** The waiting room's own icons, drawn as the board's are. @param {keyof typeof ICONS} name */
export const roomIcon = (name) =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
