// The way in to this device's matches for pages that most often have none, and are spared the code for them.
import { useEffect, useState } from "../lib/html.js";
import { MATCHES_DATABASE, mayHaveDatabase } from "../lib/storage.js";

/** Hands finished matches to the server each time that it has answered. */
export function followDeliveries() {
  addEventListener("playerchange", async () => {
    if (await mayHaveDatabase(MATCHES_DATABASE))
      import("./outbox.js").then(({ deliver }) => deliver(), console.warn);
  });
}

/** The present player's tables here, or undefined until they have been read. */
export function useLocalTables() {
  const [tables, setTables] = useState(/** @type {import("./list.js").Listed[] | undefined} */ (undefined));
  useEffect(() => {
    const following = mayHaveDatabase(MATCHES_DATABASE)
      .then(async (may) => (may ? (await import("./list.js")).followTables(setTables) : setTables([])))
      .catch(() => setTables([]));
    return () => following.then((stop) => stop?.());
  }, []);
  return tables;
}
