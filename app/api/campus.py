"""The routes of campus support."""

from fastapi import APIRouter

router = APIRouter()
