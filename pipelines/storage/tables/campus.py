"""Campus reports and memory, and the knowledge base."""
