"""The routes of the coach."""

from fastapi import APIRouter

from keybone.server.errors import PROBLEMS

router = APIRouter(tags=["coach"], responses=PROBLEMS)
