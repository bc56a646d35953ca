import subprocess
import sys

SCRIPT = """
import asyncio, time
from pipelines.runtime.bridge import run

async def fill():
    while True:
        await asyncio.to_thread(time.sleep, 0.01)

async def fail():
    raise RuntimeError("a real fault")

async def start():
    asyncio.create_task(fail())
    asyncio.create_task(fill())
    await asyncio.sleep(0.05)

run(start())
import atexit, gc
atexit.register(lambda: (time.sleep(0.2), gc.collect()))
"""


def test_a_script_ends_quietly_under_background_work_but_a_real_fault_is_logged():
    errors = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True).stderr
    assert (errors.count("Traceback"), "a real fault" in errors) == (1, True)
