import { testEveryPage } from "./every_page.ts";

testEveryPage("en");
