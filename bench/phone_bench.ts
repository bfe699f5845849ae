// The site on a cheap phone. BASELINE may name the folder of another build to compare with.
// Run by itself, this file takes the names of the files in `phone/` to measure.
import { serveSite } from "../site/static_server.ts";
import { launchBrowser, withBuiltSite } from "./built_site.ts";
import { median } from "./measure.ts";
import { type Figures, Phone, type Workload } from "./phone/phone.ts";

const PASSES = Number(Deno.env.get("PASSES") ?? 3);

const files = [...Deno.readDirSync(`${import.meta.dirname}/phone`)]
  .map(({ name }) => name)
  .filter((name) => Deno.args.length === 0 || Deno.args.some((start) => name.startsWith(start)))
  .sort();
const modules = await Promise.all(files.map((file) => import(`./phone/${file}`)));
const workloads = modules.flatMap(({ workloads = {} }) => Object.entries<Workload>(workloads));

const baselineFolder = Deno.env.get("BASELINE");
const baseline = baselineFolder ? await serveSite(baselineFolder, 0) : undefined;

await withBuiltSite(async (url) => {
  await using browser = await launchBrowser();
  const urls = baseline ? [url, baseline.url] : [url];
  for (const [name, workload] of workloads) {
    const samples = urls.map((): Figures[] => []);
    for (let pass = 0; pass < PASSES; pass++) {
      for (const [build, url] of urls.entries()) {
        const phone = await Phone.open(browser, url, workload.installs);
        samples[build].push(await workload(phone));
        await phone.close();
      }
    }
    console.log(name);
    for (const figure of Object.keys(samples[0][0])) {
      const [now, before] = samples.map((passes) => median(passes.map((pass) => pass[figure])));
      const ratio = before ? `, ${(now / before).toFixed(2)} of ${Math.round(before)}` : "";
      console.log(`  ${figure}: ${Math.round(now)}${ratio}`);
    }
  }
});
await baseline?.close();
