// Makes a click on one of Streamlit's buttons act once, and on what is on screen.
const BUTTONS = ':is([data-testid="stButton"], [data-testid="stFormSubmitButton"], [data-testid="stDownloadButton"]) button';
const AREAS = '[role="dialog"], [data-testid="stPopoverBody"], [data-testid="stColumn"], [data-testid="stMain"]';
const MOST_PIXELS_MOVED = 8;

let pressed = null;
let typedIn = null;

const listen = (type, listener) => document.addEventListener(type, listener, true);

listen("click", (event) => {
  const button = event.target.closest?.(`${BUTTONS}, .mj [data-action="undo"]`);
  if (!button) return;
  // Streamlit keeps a number's last valid value, and would act on that.
  const numbers = button.closest(AREAS)?.querySelectorAll('[data-testid="stNumberInput"] input') ?? [];
  const invalid = [...numbers].find((box) => box.offsetParent && (box.ariaInvalid === "true" || box.validity.badInput));
  if (event.detail < 2 && !invalid) return;
  event.preventDefault();
  event.stopPropagation();
  invalid?.focus();
});

listen("pointerdown", (event) => {
  if (!event.target.closest?.('[role="listbox"], [data-testid="stSelectbox"]')) chooseWhatIsTyped();
  const button = !event.button && event.target.closest?.(`${BUTTONS}, .mj a[href]`);
  pressed = button ? { button, x: event.clientX, y: event.clientY } : null;
});

// Pressing a button sends the box that had the focus, and the answer may move the button from under the pointer.
listen("pointerup", (event) => {
  const { button, x, y } = pressed ?? {};
  pressed = null;
  if (!button?.isConnected || button.contains(event.target) || event.ctrlKey || event.metaKey) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const hasMoved = x < left || x > right || y < top || y > bottom;
  if (hasMoved && Math.hypot(event.clientX - x, event.clientY - y) < MOST_PIXELS_MOVED) button.click();
});

listen("input", ({ target }) => (typedIn = target.matches?.('[data-testid="stSelectbox"] input') ? target : null));
listen("keydown", (event) => event.key === "Tab" && chooseWhatIsTyped());

// A list drops what is typed into it unless Enter is pressed.
function chooseWhatIsTyped() {
  const box = typedIn;
  typedIn = null;
  if (!box || box !== document.activeElement) return;
  const options = [...document.querySelectorAll('[role="listbox"] [role="option"]')].map((option) => option.textContent);
  if (!options.includes(box.value) && !options.includes(`Add: ${box.value}`)) return;
  for (const type of ["keydown", "keyup"]) box.dispatchEvent(new KeyboardEvent(type, { key: "Enter", bubbles: true, cancelable: true }));
}
