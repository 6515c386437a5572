// Finding a name from what was typed, the same at the desk and in the hall.

/** Without accents, case or apostrophes, as words. @param {string} text */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .toLowerCase()
    .split(/[\s.,-]+/)
    .filter(Boolean);

/** Whether each word that was typed is in one of the name's words, or with `startsWith` begins one.
 * @param {string} name @param {string} typed @param {"includes" | "startsWith"} how */
export function answersTo(name, typed, how = "includes") {
  const words = wordsOf(name);
  return wordsOf(typed).every((part) => words.some((word) => word[how](part)));
}
