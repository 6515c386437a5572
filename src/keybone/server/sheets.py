"""The routes of the scorekeeper."""

from fastapi import APIRouter

from keybone.server.errors import PROBLEMS

router = APIRouter(tags=["sheets"], responses=PROBLEMS)
