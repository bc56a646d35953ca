"""/api/triage."""

from fastapi import APIRouter

router = APIRouter()
