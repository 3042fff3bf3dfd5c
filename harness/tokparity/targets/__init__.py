"""Who is asked: each implementation, behind an adapter, in a worker process."""
