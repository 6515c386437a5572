// Reads NumPy's .npz: a zip with a file for each array, which is a line of text and then the numbers.
import { unzipSync } from "../vendor/fflate.js";

/** @typedef {{ shape: number[], values: Int8Array | Float32Array }} NumpyArray */

const HEADER = /\{'descr': '(\|i1|<f4)', 'fortran_order': False, 'shape': \(([\d, ]+)\), \} *\n/;
// A zip ends with a directory of its files, and then a record that says where the directory starts.
const END = { mark: "PK\x05\x06", directory: 16 };
const ENTRY = { checksum: 16, nameLength: 28, extraLength: 30, commentLength: 32, name: 46 };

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

/** Each file's checksum, by name. @param {Uint8Array} zip */
function checksumsIn(zip) {
  const [text, numbers] = [asText(zip), new DataView(zip.buffer, zip.byteOffset, zip.length)];
  const [end, checksums] = [text.lastIndexOf(END.mark), new Map()];
  let at = numbers.getUint32(end + END.directory, true);
  /** @param {number} field */
  const length = (field) => numbers.getUint16(at + field, true);
  while (at < end) {
    const afterName = at + ENTRY.name + length(ENTRY.nameLength);
    checksums.set(text.slice(at + ENTRY.name, afterName), numbers.getInt32(at + ENTRY.checksum, true));
    at = afterName + length(ENTRY.extraLength) + length(ENTRY.commentLength);
  }
  return checksums;
}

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
  const [files, checksums] = [unzipSync(zip), checksumsIn(zip)];
  const arrays = Object.entries(files).map(([name, file]) => {
    // fflate checks no checksums, and a wrong weight would show only as bad play.
    if (crc32(file) !== checksums.get(name)) throw new Error(`${name} is damaged`);
    return [name.replace(/\.npy$/, ""), readArray(file)];
  });
  return Object.fromEntries(arrays);
}
