"""Read what `nucleum selfplay --out DIR` wrote, as numpy batches: python read_selfplay.py DIR"""

import json
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq


def to_numpy(column):
    if pa.types.is_fixed_size_list(column.type):
        return to_numpy(column.flatten()).reshape(len(column), -1)
    return column.to_numpy(zero_copy_only=False)


def batches(shards, size=256):
    """A dict of arrays at a time, in the order of play. Shuffle them before you train."""
    for shard in shards:
        with pq.ParquetFile(shard) as file:
            for batch in file.iter_batches(size):
                yield {name: to_numpy(batch[name]) for name in batch.schema.names}


if __name__ == "__main__":
    shards = sorted(Path(sys.argv[1]).glob("shard-*.parquet"))
    about = json.loads(pq.read_schema(shards[0]).metadata[b"nucleum"])
    print("spec", about["spec_id"], "for", about["options"]["players"], "players")
    for name, values in next(batches(shards)).items():
        print(f"{name:12} {values.dtype!s:8} {values.shape}")
    print(sum(len(batch["action"]) for batch in batches(shards)), "rows")
