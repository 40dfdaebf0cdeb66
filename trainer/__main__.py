"""Train the network from scratch, on two cores. A seed repeats a run on the same machine."""

import argparse
import os
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from time import monotonic

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Both cores are needed for playing.

from president.bots.judgement import network
from trainer.learning import Batch, TrainableNetwork, play_batch

WORKERS = 2
ROUNDS_A_BATCH = 500
BATCHES_KEPT = 80
USES = 4
"""How often a sample is learned from, on average."""
FIRST_RATE, LAST_RATE = 0.0015, 0.00005


def train(rounds: int, seed: int, out: Path) -> None:
    model, start, count = TrainableNetwork(seed), monotonic(), max(1, rounds // ROUNDS_A_BATCH)
    kept, playing = deque[Batch](maxlen=BATCHES_KEPT), deque[Future[Batch]]()
    with ProcessPoolExecutor(WORKERS) as pool:
        for number in range(-WORKERS, count):
            if number + WORKERS < count:
                batch = model.weights(), f"{seed} {number}", ROUNDS_A_BATCH
                playing.append(pool.submit(play_batch, *batch))
            if number < 0:
                continue
            kept.append(playing.popleft().result())
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - number / count)
            error = model.learn(list(kept), USES * len(kept[-1][1]), rate)
            if (number + 1) % 20 == 0 or number + 1 == count:
                out.write_bytes(model.weights())
                done, minutes = (number + 1) * ROUNDS_A_BATCH, (monotonic() - start) / 60
                print(f"{done} rounds, {minutes:.1f} min, squared error {error:.4f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    shipped = Path(network.__file__).with_name(network.WEIGHTS)
    parser.add_argument("--out", type=Path, default=shipped, help="default: the engine's weights")
    train(**vars(parser.parse_args()))
