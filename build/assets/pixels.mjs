import { deflateSync } from "node:zlib";

/** @typedef {string[]} Picture - A character for each pixel; one that the palette lacks is clear. */

/**
 * @param {string} type
 * @param {Buffer} data
 * @returns {Buffer}
 */
function chunk(type, data)
{
	const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
	let crc = -1;
	for (const byte of bytes.subarray(4, -4))
	{
		crc ^= byte;
		for (let bit = 0; bit < 8; ++bit)
			crc = crc >>> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
	}
	bytes.writeUInt32BE(data.length);
	bytes.writeInt32BE(~crc, bytes.length - 4);
	return bytes;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Buffer} rows - Each begins with its filter's byte.
 * @param {number[][]} [palette] - Red, green, blue and opacity. With it, a pixel is one byte and not four.
 * @returns {Buffer}
 */
export function encodePng(width, height, rows, palette)
{
	const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? 3 : 6, 0, 0, 0]);
	header.writeUInt32BE(width);
	header.writeUInt32BE(height, 4);
	const tables = !palette ? [] : [
		chunk("PLTE", Buffer.from(palette.flatMap(colour => colour.slice(0, 3)))), chunk("tRNS", Buffer.from(palette.map(colour => colour[3])))
	];
	return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), chunk("IHDR", header), ...tables,
		chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))]);
}

/**
 * A PNG with the frames side by side.
 * @param {Record<string, string>} palette - Colours as rrggbb.
 * @param {Picture[]} frames
 * @returns {Buffer}
 */
export function png(palette, ...frames)
{
	const rows = frames[0].map((_, y) => frames.map(frame => frame[y]).join(""));
	const pixels = rows.map(row => `00${[...row].map(mark => palette[mark] ? `${palette[mark]}ff` : "00000000").join("")}`).join("");
	return encodePng(rows[0].length, rows.length, Buffer.from(pixels, "hex"));
}

/**
 * @param {string} half - Rows with white space between, each up to and with the middle column.
 * @returns {Picture}
 */
export function mirror(half)
{
	return half.trim().split(/\s+/).map(row => row + [...row].reverse().slice(1).join(""));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string} markAt
 * @returns {Picture}
 */
export function plot(width, height, markAt)
{
	return Array.from({ "length": height }, (_, y) => Array.from({ "length": width }, (__, x) => markAt(x, y)).join(""));
}
