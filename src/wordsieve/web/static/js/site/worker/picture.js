// An image file as upright sRGB pixels. With no `pixels`, it could not be decoded.

const MOST_PIXELS = 9e6; // Any screen's worth. A larger photo is shrunk, to spare a phone's memory.

export async function decode(bytes) {
  const image = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!image) return { pixels: false };
  const fullSize = image.width * image.height;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / fullSize));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  Object.assign(canvas, { fillStyle: "white", imageSmoothingQuality: "high" });
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(image, 0, 0, width, height);
  image.close();
  const pixels = new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer);
  return { width, height, fullSize, pixels };
}
