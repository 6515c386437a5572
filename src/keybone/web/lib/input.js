// Whether the person is getting about without a pointer. It is followed from the first page on.

let byKeyboard = false;

export const isByKeyboard = () => byKeyboard;

export function followInput() {
  addEventListener("keydown", () => {
    byKeyboard = true;
  });
  // A screen reader's activation is a click that no pointer made.
  addEventListener("click", (event) => {
    byKeyboard = event.detail === 0;
  });
}
