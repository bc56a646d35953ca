"""One module for each command of `carelab`. They import what they need late, so that each starts quickly."""
