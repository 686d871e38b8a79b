/** @import { LucideIcon } from "lucide-preact" */
/** @import { Aim } from "../../model/types.js" */
import { BrushCleaning, Route, TrendingUp } from "lucide-preact";

/** @type {{ aim: Aim, icon: LucideIcon }[]} */
export const AIMS = [
  { aim: "harder", icon: TrendingUp },
  { aim: "unique", icon: Route },
  { aim: "tidy", icon: BrushCleaning },
];
