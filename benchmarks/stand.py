"""The memory of the stand's page and of its kernel, over a hundred loops with a visitor after every tenth.

Run: `.venv/bin/python benchmarks/stand.py` (it needs Chromium)

The loop's pauses are cut out. The page's garbage is collected before each reading.
"""

import psutil
from serving import chromium, dashboard

LOOPS, EVERY = 100, 10

HURRY = """{
  const wait = setTimeout;
  window.loops = 0;
  window.setTimeout = (call, ms, key, ...more) => {
    const pause = String(key).startsWith("tick loop") && ms !== 5000;
    if (pause && key === "tick loop 0") window.loops++;
    return wait(call, pause ? 0 : ms, key, ...more);
  };
}"""


def kernels() -> float:
    """In megabytes."""
    ours = [each.as_dict(["cmdline", "memory_info"]) for each in psutil.Process().children(recursive=True)]
    return sum(each["memory_info"].rss for each in ours if "-f" in (each["cmdline"] or ())) / 1e6


def main() -> None:
    with dashboard() as url, chromium() as browser:
        page = browser.new_page()
        page.add_init_script(HURRY)
        page.goto(f"{url}#/kiosk")
        tools = page.context.new_cdp_session(page)
        print("loops  kernel MB  page MB  nodes  listeners")
        for tens in range(1, LOOPS // EVERY + 1):
            page.wait_for_function(f"loops > {EVERY}", polling=500, timeout=0)
            page.click('[data-act="start en"]')
            page.click('[data-act="lesson show"]')
            page.locator(".coach-verdict").wait_for()  # A handle to it would keep it in memory.
            tools.send("HeapProfiler.collectGarbage")
            heap, dom = tools.send("Runtime.getHeapUsage")["usedSize"], tools.send("Memory.getDOMCounters")
            figures = f"{kernels():9.1f}  {heap / 1e6:7.1f}  {dom['nodes']:5}  {dom['jsEventListeners']:9}"
            print(f"{tens * EVERY:5}  {figures}", flush=True)
            page.evaluate("loops = 0")
            page.click('[data-act="lesson map"]')


if __name__ == "__main__":
    main()
