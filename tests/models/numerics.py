"""Run by test_generator.py."""

import torch
import transformers

from pipelines.models.hub import fetch
from pipelines.models.local.kv import ContextPool
from pipelines.models.local.quantise import quantise
from tests.support import SMALL_MODEL

folder = fetch(SMALL_MODEL, lambda state: None)
model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
tokens = transformers.AutoTokenizer.from_pretrained(folder).encode(
    "The therapist asked what had happened at the meeting, and she said that her manager had found an error. " * 3
)


@torch.inference_mode()
def read(pool, prompt):
    context = pool.take(prompt)
    reused = len(context.tokens)
    logits = model(torch.tensor([prompt[reused:]]), cache=context.cache, use_cache=True).logits[0]
    context.tokens[:] = prompt
    pool.keep(context)
    return logits, reused


with torch.inference_mode():
    exact = model(torch.tensor([tokens])).logits[0]

pool = ContextPool(model.config, 1 << 30)
read(pool, tokens[:40])
read(pool, tokens[:10] + tokens[:5:-1])
logits, reused = read(pool, tokens)
assert reused == 40, "another dialogue that starts alike took this one's cache"
assert torch.allclose(logits, exact[40:], atol=1e-2), "the cache changed the predictions"

small = ContextPool(model.config, pool.size)
for shift in range(1, 5):
    read(small, tokens[shift:])
assert 0 < small.size <= pool.size

quantise(model)
logits, _ = read(ContextPool(model.config, 0), tokens)
divergence = torch.nn.functional.kl_div(logits.log_softmax(-1), exact.softmax(-1), reduction="batchmean")
assert divergence < 0.02, divergence
