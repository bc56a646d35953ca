"""/api/v1/auth: signing in and out."""

from fastapi import APIRouter

router = APIRouter()
