"""Telling whether a call gives up the GIL."""

import sys
import threading


def others_run_during(work):
    work()
    go, ran = threading.Event(), []
    thread = threading.Thread(target=lambda: go.wait() and ran.append(True))
    interval = sys.getswitchinterval()
    # From here on the other thread gets the GIL only if this one gives it up.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        go.set()
        for _ in range(500):
            if not ran:
                work()
        return bool(ran)
    finally:
        sys.setswitchinterval(interval)
        thread.join()
