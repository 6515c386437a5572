// Not a module, and in old syntax, since it is for the browsers that cannot run the app.

/** @param {string} id */
function part(id) {
  return /** @type {Element} */ (document.getElementById(id));
}

// These two arrived last of all that the app needs: in Safari 15.4, Chrome 92 and Firefox 98.
const canRunApp = "HTMLDialogElement" in window && "at" in Array.prototype;
part("too-old").removeAttribute("hidden");
document.body.removeChild(part(canRunApp ? "too-old" : "app"));
const unloaded = document.body.removeChild(part("unloaded"));

// A page whose scripts did not all arrive would otherwise stay blank.
function showUnloaded() {
  unloaded.removeAttribute("id");
  unloaded.className = "page";
  document.body.insertBefore(unloaded, document.body.firstChild);
}
document.querySelectorAll("script")[1].onerror = showUnloaded;
