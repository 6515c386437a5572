"""Read and write `.keybone` records. The modules inside this package are private."""

from keybone.record.errors import RecordError
from keybone.record.reader import Record, loads
from keybone.record.writer import dumps

__all__ = ["Record", "RecordError", "dumps", "loads"]
