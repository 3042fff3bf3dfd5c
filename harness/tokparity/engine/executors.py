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
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from tokparity.core.errors import TokparityError

T = TypeVar("T")

CONNECT_SECONDS = 15.0
WORKER_SECONDS = 300.0  # an elastic cluster may have to boot its first machine
_GRACE_SECONDS = 0.1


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


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # Submitting may start a process, which inherits the mask and so is deaf from birth.
        _mask_interrupts(True)
        try:
            return super().submit(_run_task, fn, args, kwargs)
        finally:
            _mask_interrupts(False)


@contextmanager
def _pool(jobs: int) -> Iterator[tuple[Executor, int]]:
    # Not `fork`: the parent has threads, and pipes whose closing must end its own workers.
    context = multiprocessing.get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    pool = _Pool(jobs, context, _start_job, (theirs,))
    try:
        yield pool, jobs
    except BrokenProcessPool:
        raise TokparityError(
            "a job process died, perhaps for lack of memory. Try fewer --jobs."
        ) from None
    finally:
        impatience = threading.Timer(_GRACE_SECONDS, ours.close)
        impatience.start()
        pool.shutdown(cancel_futures=True)
        impatience.join()
        theirs.close()


# Held in a job process whenever no task runs. Dying halfway through sending a result would
# leave the parent waiting for the other half.
_between_tasks = threading.Lock()


def _start_job(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # unlike SIG_IGN, targets do not inherit this
    _mask_interrupts(False)
    _between_tasks.acquire()
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _run_task(fn: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
    _between_tasks.release()
    try:
        return fn(*args, **kwargs)
    finally:
        _between_tasks.acquire()


def _exit_when_cut(lifeline: Connection) -> None:
    wait([lifeline])
    parent = multiprocessing.parent_process()
    while not _between_tasks.acquire(timeout=_GRACE_SECONDS) and parent and parent.is_alive():
        pass
    os._exit(0)


def _mask_interrupts(masked: bool) -> None:
    if sys.platform != "win32":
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
