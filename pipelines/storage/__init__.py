"""The SQL store and files on disk."""
