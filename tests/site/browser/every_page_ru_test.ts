import { testEveryPage } from "./every_page.ts";

testEveryPage("ru");
