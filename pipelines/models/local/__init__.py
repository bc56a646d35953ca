"""The local generator: a worker process, and the queue in front of it."""
