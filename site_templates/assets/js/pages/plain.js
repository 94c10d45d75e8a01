import { startPage } from "../ui/page.js";

startPage();
