"""Read what `nucleum selfplay --out DIR` wrote, as shuffled batches: python read_selfplay.py DIR"""

import sys

from nucleum.learning import SelfplayData

data = SelfplayData(sys.argv[1])
print("spec", data.spec_id, "for", data.options.players, "players")
for name, values in next(data.batches(256, seed=0)).items():
    print(f"{name:14} {values.dtype!s:8} {values.shape}")
print(sum(len(batch["action"]) for batch in data.batches(columns=["action"])), "rows")
