"""Writing and reading with a causal language model. Runs in the worker process only."""

import re
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from pipelines.base.calls import Message, OnText, Reply, Request, Steering, Usage
from pipelines.dialogue.text import language_of, sentence_ends
from pipelines.models.errors import ContextTooLong
from pipelines.models.local.compiled import Compiled, can_compile, parts_of
from pipelines.models.local.contexts import Context, ContextPool, Network
from pipelines.models.local.probes import Choice, Look

_CHUNK = 128
"""Prompt tokens read at a time, which bounds memory and the wait for a cancellation."""
_MAX_TOKENS = 512
_DRAFT = 3
"""Tokens guessed ahead. A CPU checks this many in little more than the time that it takes to write one."""
_READINGS_BYTES = 64 << 20

IsCancelled = Callable[[], bool]
Pick = Callable[[list[int], np.ndarray], int]
"""Picks a token from its scores, given those that the reply has so far."""
_ASKS = re.compile(r"(?<![,，][对是][吧吗])(?<!, right)[?？]$")
"""A tag such as ", right?" only checks a reflection, and the real question is still to come."""


class Cancelled(Exception):
    pass


class Decoder:
    def __init__(self, folder: Path, kv_budget_bytes: int, progress: Callable[[], None], exact: bool = False) -> None:
        """With `exact`, the weights are used as published, which is slow on a CPU."""
        transformers.logging.disable_progress_bar()
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(folder)
        if not self._tokenizer.chat_template:
            raise ValueError("it has no chat template, so it is not an instruction model")
        config = transformers.AutoConfig.from_pretrained(folder)
        device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self._network: Network
        if device.type == "cpu" and can_compile(config) and not exact:
            self._network = Compiled(folder, config, progress)
        else:
            from pipelines.models.local.eager import Eager

            self._network = Eager(folder, device, quantise=not exact)
        has_own = (folder / "generation_config.json").exists()
        ends = (transformers.GenerationConfig.from_pretrained(folder) if has_own else config).eos_token_id
        self._ends = {self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
        depth = parts_of(config.get_text_config())[0].stop
        self._layers = [depth * 3 // 5, depth * 4 // 5, depth]
        self._dialogues = ContextPool(self._network.new_cache, kv_budget_bytes)
        self._readings = ContextPool(self._network.new_cache, _READINGS_BYTES)
        self._tokens_with = lru_cache(16)(self._find_tokens_with)
        self._pieces: list[str] = []

    def write(self, request: Request, on_text: OnText, cancelled: IsCancelled) -> Reply:
        steering = request.steering
        prefix = steering.prefix if steering else ""
        budget = min(request.max_tokens or _MAX_TOKENS, _MAX_TOKENS)
        prompt = self._encoded(self._prompt(request.messages) + prefix, budget)["input_ids"]
        context = self._dialogues.take(prompt)
        reused, started = len(context.tokens), time.perf_counter()
        written: list[int] = []
        text, finished = prefix, False
        try:
            logits = self._read(context, prompt[reused:], cancelled)
            read = time.perf_counter()
            for token in self._continuation(context, logits, self._sampler(request), cancelled):
                if finished := token in self._ends:
                    break
                written.append(token)
                text = prefix + self._decode_after(prompt[-1], written)
                if steering and (end := _stop_at(text, steering)):
                    text, finished = text[:end], True
                on_text(text)
                if finished or len(written) == budget:
                    break
        except Cancelled:
            self._dialogues.keep(context)
            raise
        self._dialogues.keep(context)
        usage = Usage(
            input_tokens=len(prompt),
            output_tokens=len(written),
            reused_tokens=reused,
            prompt_seconds=read - started,
            output_seconds=time.perf_counter() - read,
        )
        return Reply(text=text, usage=usage, truncated=not finished)

    def choose(self, choice: Choice, cancelled: IsCancelled) -> list[float]:
        """Give each option's share of the chance that the reply begins with one of them."""
        prompt = self._encoded(self._prompt(choice.messages))["input_ids"]
        context = self._dialogues.take(prompt)
        logits = self._read(context, prompt[len(context.tokens) :], cancelled)
        self._dialogues.keep(context)
        firsts = [self._encoded(option)["input_ids"][0] for option in choice.options]
        return torch.tensor(logits[-1, firsts]).softmax(0).tolist()

    def look(self, look: Look) -> list[float]:
        """Give the mean hidden state over the words in focus, and the state with which a reply would begin."""
        text, focus = self._prompt(look.messages), self._defuse(look.focus)
        encoded, start = self._encoded(text), text.rindex(focus)
        prompt, offsets = encoded["input_ids"], encoded["offset_mapping"]
        inside = [place for place, (left, right) in enumerate(offsets) if right > start and left < start + len(focus)]
        context = self._readings.take(prompt[: inside[0] + 1])
        past = len(context.tokens)
        states = self._network.states(context.cache, past, prompt[past:], self._layers)
        context.tokens[:] = prompt
        if context.cut(inside[0]):
            self._readings.keep(context)
        pooled = [states[:, inside[0] - past : inside[-1] + 1 - past].mean(1), states[:, -1]]
        return list(np.concatenate(pooled).ravel().tolist())

    def _continuation(self, context: Context, logits: np.ndarray, pick: Pick, cancelled: IsCancelled) -> Iterator[int]:
        """Pick token after token. Where the text has gone this way before, a few are guessed and checked at once.

        A guess is kept only if it is the token that is picked anyway, so guessing changes no reply.
        """
        draft: list[int] = []
        start = len(context.tokens)
        while True:
            known = len(context.tokens) - len(draft)
            for place, row in enumerate(logits):
                yield (token := pick(context.tokens[start : known + place], row))
                if draft[place : place + 1] != [token]:
                    break
            context.cut(known + place)
            draft = _guessed([*context.tokens, token]) if isinstance(self._network, Compiled) else []
            logits = self._read(context, [token, *draft], cancelled, last=1 + len(draft))

    def _read(self, context: Context, tokens: list[int], cancelled: IsCancelled, last: int = 1) -> np.ndarray:
        for start in range(0, len(tokens), _CHUNK):
            if cancelled():
                raise Cancelled
            chunk = tokens[start : start + _CHUNK]
            logits = self._network.logits(context.cache, len(context.tokens), chunk, last)
            context.tokens += chunk
        return logits

    def _prompt(self, messages: Sequence[Message]) -> str:
        said = [{"role": message.role, "content": self._defuse(message.content)} for message in messages]
        return str(
            self._tokenizer.apply_chat_template(said, tokenize=False, add_generation_prompt=True, enable_thinking=False)
        )

    def _encoded(self, text: str, room: int = 0) -> Any:
        encoded = self._tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        if (length := len(encoded["input_ids"])) + room + _DRAFT > self._network.limit:
            raise ContextTooLong(f"The prompt has {length} tokens, too many for a context of {self._network.limit}.")
        return encoded

    def _defuse(self, text: str) -> str:
        """Keep a user's text from spelling the control tokens that end a turn."""
        for token in {*self._tokenizer.all_special_tokens, *self._tokenizer.get_added_vocab()}:
            if token.startswith(("<", "[")):
                text = text.replace(token, f"{token[0]} {token[1:]}")
        return text

    def _decode_after(self, previous: int, tokens: list[int]) -> str:
        # Some tokenizers drop the first token's leading space, so it is decoded behind its predecessor.
        lead = self._tokenizer.decode([previous], skip_special_tokens=True)
        return str(self._tokenizer.decode([previous, *tokens], skip_special_tokens=True))[len(lead) :].rstrip("\ufffd")

    def _sampler(self, request: Request) -> Pick:
        random = torch.Generator().manual_seed(secrets.randbits(32) if request.seed is None else request.seed)
        steps: list[Any] = []
        own = " ".join(each.content for each in request.messages if each.role == "assistant")
        earlier = [min(self._ends), *self._tokenizer.encode(own, add_special_tokens=False)]
        if request.steering:
            # Left alone, a small model soon copies its own earlier turns. It may still quote the other side.
            steps.append(transformers.RepetitionPenaltyLogitsProcessor(1.05))
            if language_of(own) == "en":  # a Chinese word is several tokens, and would be broken off in the middle
                steps.append(transformers.NoRepeatNGramLogitsProcessor(7))
            if request.steering.avoid:
                steps.append(transformers.SuppressTokensLogitsProcessor(self._tokens_with(request.steering.avoid)))
        if request.temperature:
            steps += [transformers.TemperatureLogitsWarper(request.temperature), transformers.MinPLogitsWarper(0.1)]

        def pick(tokens: list[int], row: np.ndarray) -> int:
            seen, logits = torch.tensor([earlier + tokens]), torch.tensor(row)[None]
            for step in steps:
                logits = step(seen, logits)
            if not request.temperature:
                return int(logits.argmax())
            return int(torch.multinomial(logits.softmax(-1), 1, generator=random))

        return pick

    def _find_tokens_with(self, avoid: tuple[str, ...]) -> list[int]:
        """Find the tokens that are one of the words, or hold one of the marks."""
        words = {entry for entry in avoid if entry.isalpha()}
        marks = [entry for entry in avoid if not entry.isalpha()]
        self._pieces = self._pieces or self._tokenizer.batch_decode([[token] for token in range(len(self._tokenizer))])
        return [
            token
            for token, piece in enumerate(self._pieces)
            if token not in self._ends and (piece.strip() in words or any(mark in piece for mark in marks))
        ]


def _guessed(tokens: list[int]) -> list[int]:
    """Give what followed the last two tokens where they last stood together."""
    for start in range(len(tokens) - 3, -1, -1):
        if tokens[start : start + 2] == tokens[-2:]:
            is_longer = start > 0 and tokens[start - 1] == tokens[-3]
            return tokens[start + 2 : start + 2 + (_DRAFT if is_longer else 1)]
    return []


def _stop_at(text: str, steering: Steering) -> int | None:
    ends = sentence_ends(text)
    # A paragraph break right after a full stop ends no second sentence.
    own = [end for start, end in pairwise([0, *ends]) if text[max(start, len(steering.prefix)) : end].strip()]
    asked = [end for end in own if steering.until_question and _ASKS.search(text[:end].rstrip(' "”'))]
    return min(asked + own[steering.sentences - 1 :], default=None)
