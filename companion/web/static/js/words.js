export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function listed(items) {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
}

export function sentence(words) {
  return /^\S+\.\w+[,:]/.test(words) ? words : words.charAt(0).toUpperCase() + words.slice(1); // a file keeps its name
}

export function named(value) {
  return value.slice(value.indexOf(":") + 1);
}

export function range(count, first = 0) {
  return Array.from({ length: count }, (_, index) => first + index);
}
