"""/api/score and /api/convert."""

from fastapi import APIRouter

router = APIRouter()
