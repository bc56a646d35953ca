"""The core that every pipeline runs on: settings, the event loop, identity, jobs and traced graphs."""
