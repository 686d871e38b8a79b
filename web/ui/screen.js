import { signal } from "@preact/signals";

/** The screens that `page/phone.css` rearranges. */
const small = matchMedia("(max-width: 760px), (max-height: 500px)");

export const isPhone = signal(small.matches);
small.addEventListener("change", () => (isPhone.value = small.matches));
