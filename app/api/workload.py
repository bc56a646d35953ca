"""/api/workload."""

from fastapi import APIRouter

router = APIRouter()
