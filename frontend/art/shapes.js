// The SVG elements that the drawings are made of.

export const INK = "#33262a";

export const svg = (box, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" stroke-linecap="round"
    stroke-linejoin="round">${parts.flat(Infinity).filter(Boolean).join("")}</svg>`;

export const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

export const line = (stroke, width, d) =>
  `<path fill="none" stroke="${stroke}" stroke-width="${width}" d="${d}"/>`;

export const dot = (fill, x, y, r) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"/>`;

export const ring = (stroke, width, x, y, r) =>
  `<circle fill="none" stroke="${stroke}" stroke-width="${width}" cx="${x}" cy="${y}" r="${r}"/>`;

export const oval = (fill, x, y, rx, ry) =>
  `<ellipse fill="${fill}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

export const box = (fill, x, y, width, height, round = 0) =>
  `<rect fill="${fill}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}"/>`;

export const group = (attributes, ...parts) =>
  `<g ${attributes}>${parts.flat(Infinity).filter(Boolean).join("")}</g>`;

export const faint = (opacity, ...parts) => group(`opacity="${opacity}"`, parts);

/** The parts, and their reflection in the line x = 50. */
export const both = (...parts) => [parts, group('transform="matrix(-1 0 0 1 100 0)"', parts)];

/** `count` points along an ellipse, between two angles in degrees, clockwise from the right. */
export const along = (x, y, rx, ry, from, to, count) =>
  Array.from({ length: count }, (_, index) => {
    const angle = ((from + ((to - from) * index) / (count - 1)) * Math.PI) / 180;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)].map((n) => +n.toFixed(1));
  });

/** A face's picture. It is drawn on a square of 100, of which the middle shows. */
export const portrait = (background, ...parts) =>
  svg("7 5 86 86", background && box(background, 0, 0, 100, 100), parts);
