// Rectangles whose areas follow their weights, kept as near to squares as a greedy pass can.

/** Boxes {x, y, width, height} that tile a frame, for weights given largest first. */
export function treemap(weights, width, height) {
  const scale = (width * height) / sum(weights);
  const areas = weights.map((weight) => weight * scale);
  const boxes = [];
  let [x, y] = [0, 0];
  while (boxes.length < areas.length) {
    const upright = width - x >= height - y;
    const side = upright ? height - y : width - x;
    const strip = nextStrip(areas.slice(boxes.length), side);
    const depth = sum(strip) / side;
    let along = upright ? y : x;
    for (const area of strip) {
      const span = area / depth;
      boxes.push(
        upright
          ? { x, y: along, width: depth, height: span }
          : { x: along, y, width: span, height: depth },
      );
      along += span;
    }
    if (upright) x += depth;
    else y += depth;
  }
  return boxes;
}

/** Add areas to a strip for as long as that makes its thinnest box squarer. */
function nextStrip(areas, side) {
  const thinness = (count) => {
    const square = (sum(areas.slice(0, count)) / side) ** 2;
    return Math.max(areas[0] / square, square / areas[count - 1]);
  };
  let count = 1;
  while (count < areas.length && thinness(count + 1) <= thinness(count)) count++;
  return areas.slice(0, count);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
