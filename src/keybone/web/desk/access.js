// How this device comes to hold a desk: by a private link, from storage, or through the player's cookie.
import { ApiError, api, insist, newToken } from "../lib/api.js";
import { useEffect, useState } from "../lib/html.js";
import { ensurePlayer, refreshDevice, storedPlayer, useDevice } from "../lib/player.js";
import { amendDesk, forgetDesk, saveDesk, savedDesks } from "./saved.js";

/** Null if the server refuses it. @template T @param {Promise<T>} request */
const unlessRefused = (request) =>
  request.catch((error) => {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  });

/** Puts it on the player's list. A failure is made good on the next visit. @param {string} id @param {string} token */
async function adopt(id, token) {
  await ensurePlayer();
  await api("POST", "/api/me/adopt", { body: { tournaments: [{ id, token }] } });
  amendDesk(id, { offered: true, owner: storedPlayer()?.id ?? null });
}

/** @param {string} id @param {string | null} offered the link's token
 * @returns {Promise<string | null>} a token that works, if there is one to be had */
async function findToken(id, offered) {
  const path = `/api/tournaments/${id}`;
  // An old link must not take the place of a token that still works.
  if (offered && (await unlessRefused(api("GET", path, { token: offered })))?.desk) {
    saveDesk(id, offered);
    return offered;
  }
  const stored = savedDesks()[id]?.token;
  if (stored) return stored;
  if (!(await refreshDevice())) throw new ApiError(0, "offline");
  const { token } = await api("POST", `${path}/token`, { body: { token: newToken() } });
  if (token) saveDesk(id, token);
  return token;
}

const linkToken = () => new URLSearchParams(location.hash.slice(1)).get("key");

/**
 * `token` is undefined until it is known, and null for a visitor. `keep` stores another, and `lose` hears that this
 * one has stopped working.
 * @param {string} id
 */
export function useAccess(id) {
  const [state, setState] = useState(
    /** @type {{ token?: string | null, error?: unknown, lost?: boolean }} */ ({}),
  );
  const [losses, setLosses] = useState(0);
  const player = useDevice()?.me?.player;
  const [offered, setOffered] = useState(linkToken);
  // A link that is pasted over this very page changes only the fragment.
  useEffect(() => void (linkToken() && setOffered(linkToken())), [linkToken()]);
  useEffect(() => {
    let wanted = true;
    const retrying = () => {
      if (wanted) setState((old) => ({ ...old, lost: true }));
      return wanted;
    };
    insist(() => findToken(id, linkToken()), retrying).then(
      (token) => {
        if (!wanted) return;
        if (linkToken()) history.replaceState(history.state, "", location.pathname);
        setState({ token });
        if (token && !savedDesks()[id]?.offered) adopt(id, token).catch(() => {});
      },
      (error) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [offered, losses, player]);
  return {
    ...state,
    hadLink: Boolean(offered || losses),
    keep(/** @type {string} */ token) {
      saveDesk(id, token);
      setState({ token });
    },
    lose() {
      // Another tab may have stored the token that replaced it.
      if (savedDesks()[id]?.token === state.token) forgetDesk(id);
      setLosses(losses + 1);
    },
  };
}
