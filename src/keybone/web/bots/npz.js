// Reads NumPy's .npz: a zip with a file for each array, which is a line of text and then the numbers.
import { unzipSync } from "../vendor/fflate.js";

/** @typedef {{ shape: number[], values: Int8Array | Float32Array }} NumpyArray */

const HEADER = /\{'descr': '(\|i1|<f4)', 'fortran_order': False, 'shape': \(([\d, ]+)\), \} *\n/;
// In a zip's directory, which comes last, a file's checksum is this far ahead of its name.
const CHECKSUM_TO_NAME = 30;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[at]) & 255];
  return ~crc;
}

/** One character for each byte. @param {Uint8Array} bytes */
const asText = (bytes) => new TextDecoder("latin1").decode(bytes);

/** @param {Uint8Array} file @returns {NumpyArray} */
function readArray(file) {
  const header = HEADER.exec(asText(file.subarray(0, 256)));
  if (!header) throw new Error("An array is of an unknown kind");
  const { buffer } = file.slice(header.index + header[0].length);
  const values = header[1] === "|i1" ? new Int8Array(buffer) : new Float32Array(buffer);
  return { shape: header[2].split(",").map(Number), values };
}

/** The arrays, by name. It throws if the file is damaged.
 * @param {Uint8Array} zip @returns {Record<string, NumpyArray | undefined>} */
export function readNpz(zip) {
  const [text, numbers] = [asText(zip), new DataView(zip.buffer, zip.byteOffset, zip.length)];
  const arrays = Object.entries(unzipSync(zip)).map(([name, file]) => {
    // fflate checks no checksums, and a wrong weight would show only as bad play.
    const checksum = numbers.getInt32(text.lastIndexOf(name) - CHECKSUM_TO_NAME, true);
    if (crc32(file) !== checksum) throw new Error(`${name} is damaged`);
    return [name.replace(/\.npy$/, ""), readArray(file)];
  });
  return Object.fromEntries(arrays);
}
