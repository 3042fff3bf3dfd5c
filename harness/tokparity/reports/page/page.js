"use strict";

const FIRST_PAGE = 12;

const filters = document.querySelector("#filters");
const more = document.querySelector("#more");
const findings = [...document.querySelectorAll(".finding")];

function show(isWanted, limit = Infinity) {
  const wanted = findings.filter(isWanted);
  const shown = new Set(wanted.slice(0, limit));
  for (const finding of findings) finding.hidden = !shown.has(finding);
  more.hidden = shown.size === wanted.length;
  document.querySelector("#findings output").value =
    shown.size < findings.length ? `${shown.size} of ${findings.length}` : findings.length;
}

function passesFilters(finding) {
  const { words, model, ...choices } = Object.fromEntries(new FormData(filters));
  const text = finding.textContent.toLowerCase();
  return (
    words.toLowerCase().split(/\s+/).every((word) => text.includes(word)) &&
    (!model || finding.dataset.models.split(" ").includes(model)) &&
    Object.entries(choices).every(([key, value]) => !value || finding.dataset[key] === value)
  );
}

function showCell(link) {
  const ids = link.dataset.findings.split(" ");
  filters.reset();
  show((finding) => ids.includes(finding.id));
  document.getElementById(ids[0]).open = true;
}

async function copy(button) {
  const source = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(source); // some browsers keep the clipboard from local files
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

if (filters) {
  filters.hidden = false;
  filters.addEventListener("input", () => show(passesFilters));
  filters.addEventListener("reset", () => show(() => true));
  filters.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => show(passesFilters));
  show(passesFilters, location.hash.startsWith("#finding-") ? Infinity : FIRST_PAGE);
}
for (const link of document.querySelectorAll("[data-findings]")) {
  link.addEventListener("click", () => showCell(link));
}
for (const button of document.querySelectorAll(".copy")) {
  button.hidden = false;
  button.addEventListener("click", () => copy(button));
}
