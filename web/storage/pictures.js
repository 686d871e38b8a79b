import { say } from "../words/say.js";

/** Files that say they are pictures, and those that begin like a PNG, a JPEG or a GIF. @param {File} file */
export async function isPicture(file) {
  const opening = String.fromCharCode(...new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  return file.type.startsWith("image/") || /^(\x89PNG|\xff\xd8\xff|GIF8)/.test(opening);
}

/**
 * Lets the browser decode a picture.
 * @param {File} file
 * @param {(width: number, height: number) => void} checkSize Throws to prevent the decoding.
 */
export async function pixelsOf(file, checkSize) {
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    // Loading reads only the header; the pixels are decoded when they are drawn.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(say("files.undecodable")));
      image.src = address;
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    checkSize(width, height);
    const context = new OffscreenCanvas(width, height).getContext("2d", {
      willReadFrequently: true,
    });
    if (!context) throw new Error(say("files.pictureTooLarge"));
    context.drawImage(image, 0, 0);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  } finally {
    URL.revokeObjectURL(address);
  }
}
