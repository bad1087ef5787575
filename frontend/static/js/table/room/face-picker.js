// Picks the face that others see. Its styles are in css/face-picker.css.
/** @import {Dialog} from "../dialog.js" */
import { call, errorMessage } from "../../api.js";
import { html } from "../../vendor/lit-html.js";
import { FACES, faceName, faceView } from "../board/face.js";

/**
 * Once the face is saved, the server shows it at each of the player's tables.
 * @param {Dialog} dialog @param {number | null} current
 * @param {(face: number) => void} [saved]
 */
export function openFacePicker(dialog, current, saved = () => {}, error = "") {
  const title = "Pick your face";

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const face = Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("face"));
    if (!face) return openFacePicker(dialog, current, saved, "Tap a face first.");
    try {
      await call("PATCH", "me/face/", { face });
      if (dialog.openTitle === title) dialog.close();
      saved(face);
    } catch (error) {
      openFacePicker(dialog, face, saved, errorMessage(error));
    }
  }

  dialog.open(
    title,
    html`<form class="dialog-form" @submit=${submit}>
      <div class="face-picker" role="radiogroup" aria-label="Faces">
        ${FACES.map(
          (face) =>
            html`<label>
              <input
                type="radio"
                name="face"
                value=${face}
                aria-label=${faceName(face)}
                ?checked=${face === current}
              />${faceView({ kind: "human", face })}
            </label>`,
        )}
      </div>
      <p class="form-error" role="alert">${error}</p>
      <button class="button primary">Save</button>
    </form>`,
  );
}
