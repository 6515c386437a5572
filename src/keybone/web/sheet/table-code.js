// The QR code on a tournament's table, which stands for that table's sheet.
import { api } from "../lib/api.js";

/** @typedef {{ watch: string, round: string, table: string, key: string }} TableCode */

/** The server makes the sheet on first use. @param {TableCode} code @returns {Promise<{ sheet: string, token: string }>} */
export const sheetFor = ({ watch, round, table, key }) =>
  api("POST", `/api/tournaments/${watch}/rounds/${round}/tables/${table}/sheet`, { body: { key } });
