import { say } from "../words/say.js";

/** In pixels; `right` and `bottom` are just outside it. @typedef {{ left: number, top: number, right: number, bottom: number }} Crop */

/** Files that say they are pictures, and those that begin like a PNG, a JPEG or a GIF. @param {File} file */
export async function isPicture(file) {
  const opening = String.fromCharCode(...new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  return file.type.startsWith("image/") || /^(\x89PNG|\xff\xd8\xff|GIF8)/.test(opening);
}

/**
 * Lets the browser decode a picture.
 * @param {File} file
 * @param {(width: number, height: number) => void} checkSize Throws to prevent the decoding.
 * @param {Crop} [crop]
 */
export async function pixelsOf(file, checkSize, crop) {
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    // Loading reads only the header; the pixels are decoded when they are drawn.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(say("files.undecodable")));
      image.src = address;
    });
    checkSize(image.naturalWidth, image.naturalHeight);
    const {
      left = 0,
      top = 0,
      right = image.naturalWidth,
      bottom = image.naturalHeight,
    } = crop ?? {};
    const [width, height] = [right - left, bottom - top];
    const context = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    });
    if (!context) throw new Error(say("files.pictureTooLarge"));
    context.drawImage(image, -left, -top);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** A PNG's signature and its first chunk, which are always this long. */
const PNG_HEADER_BYTES = 33;

/** @param {Blob} png @param {Uint8Array} chunk */
export const withChunk = (png, chunk) =>
  new Blob([png.slice(0, PNG_HEADER_BYTES), chunk.slice(), png.slice(PNG_HEADER_BYTES)]);
