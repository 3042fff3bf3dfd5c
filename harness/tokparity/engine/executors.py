"""Where units of work run: in this process, in a local pool, or on a Dask cluster.

All three are a `concurrent.futures.Executor`, so the engine cannot tell them apart. Leaving the
context abandons what is still running. Job processes leave Ctrl-C to their parent, and do not
outlive it.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from tokparity.core.errors import TokparityError

T = TypeVar("T")

_MOST_DEFAULT_JOBS = 8
CONNECT_SECONDS = 15.0
WORKER_SECONDS = 300.0  # an elastic cluster may have to boot its first machine


def default_jobs() -> int:
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min(_MOST_DEFAULT_JOBS, len(usable) or os.cpu_count() or 1)


def open_executor(jobs: int, scheduler: str | None) -> AbstractContextManager[tuple[Executor, int]]:
    """An executor, and how many tasks it runs at once. A scheduler overrides `jobs`."""
    if scheduler is not None:
        return _cluster(scheduler)
    return _pool(jobs) if jobs > 1 else nullcontext((_Inline(), 1))


class _Inline(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@contextmanager
def _pool(jobs: int) -> Iterator[tuple[Executor, int]]:
    import loky  # type: ignore[import-untyped]

    theirs, ours = multiprocessing.Pipe(duplex=False)
    may_grow = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e18"}  # a large tokenizer is no leak
    pool = loky.ProcessPoolExecutor(jobs, initializer=_start_job, initargs=(theirs,), env=may_grow)
    try:
        _mask_interrupts(True)  # the jobs inherit this, so Ctrl-C cannot hit one that is starting
        try:
            pool.submit(int)  # the first task starts them all
        finally:
            _mask_interrupts(False)
        yield pool, jobs
    except BrokenProcessPool:
        raise TokparityError(
            "a job process died, perhaps for lack of memory. Try fewer --jobs."
        ) from None
    finally:
        pool.shutdown(kill_workers=True)
        ours.close()
        theirs.close()


def _start_job(lifeline: Connection) -> None:
    def exit_with_parent() -> None:
        wait([lifeline])  # its other end closes however the parent dies
        os._exit(0)

    signal.signal(signal.SIGINT, lambda *_: None)  # unlike SIG_IGN, targets do not inherit this
    _mask_interrupts(False)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _mask_interrupts(masked: bool) -> None:
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # starting later, it would lift the mask
        signal.pthread_sigmask(signal.SIG_BLOCK if masked else signal.SIG_UNBLOCK, {signal.SIGINT})


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """Dask gives a dead worker's tasks to another, and a task has no effect but its result."""
    try:
        import distributed
    except ImportError:
        raise TokparityError(
            "--scheduler needs Dask. Install tokparity with its `dask` extra, "
            "or run `pip install distributed`."
        ) from None
    dask: Any = distributed  # it is only partly annotated
    try:
        # A client that fails on the address itself holds up the exit for twice its timeout.
        dask.comm.resolve_address(address)
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TokparityError(
            f"cannot reach a Dask scheduler at {address!r}: {error}. "
            "Start one with `dask scheduler`, and pass the address that it prints."
        ) from None
    try:
        yield client.get_executor(pure=False), _count_threads(client, address)
    except dask.KilledWorker as error:
        raise TokparityError(
            f"one unit of work killed several Dask workers, last {error.last_worker.address}. "
            "Give the workers more memory."
        ) from None
    except (CancelledError, OSError, RuntimeError, dask.client.ClosedClientError):
        raise TokparityError(
            f"lost the Dask scheduler at {address!r}. Start it again, and repeat the run."
        ) from None
    finally:
        client.close()


def _count_threads(client: Any, address: str) -> int:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise TokparityError(
            f"the Dask scheduler at {address!r} has no workers. Start one with `dask worker`."
        ) from None
    return max(1, int(sum(client.nthreads().values())))
