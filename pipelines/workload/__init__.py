"""Proactive help from cognitive load: sensing, an executor that decides when, and a planner that learns."""
