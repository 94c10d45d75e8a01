// Shows only the days whose words, categories or date hold what is typed.
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const matches = /** @type {HTMLOutputElement} */ (document.getElementById("matches"));

const days = [...document.querySelectorAll(".day")].map((day) => {
  const parts = [...day.querySelectorAll("h3, .name, .tile")].map((part) => part.textContent);
  return { day, text: parts.join("\n").toUpperCase() };
});

search.addEventListener("input", () => {
  const wanted = search.value.trim().toUpperCase();
  const shown = days.filter(({ day, text }) => !day.toggleAttribute("hidden", !text.includes(wanted)));
  document.querySelector("main")?.classList.toggle("searching", wanted !== "");
  matches.value = wanted && `${shown.length} of ${days.length} days`;
});
