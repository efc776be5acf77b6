"""Connects a recogniser and the matcher into a listener, in the same way for every command."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_host.messages.events import Notice, Post
from voice_host.messages.lines import line
from voice_host.settings import Settings

if TYPE_CHECKING:
    from voice_host.hearing.endpointing import Listener
    from voice_host.language.interpreter import Interpreter


def with_engine(settings: Settings, engine: str | None, model: Path | None, lang: str) -> Settings:
    """The settings with --engine and --model laid over them. A folder that is no model is refused here, at once."""
    if model is not None:
        settings = replace(settings, engine=engine or "auto", model=str(model))
    elif engine:
        settings = replace(settings, engine=engine)
    if settings.model:
        from voice_host.hearing.engines.choice import check_model

        found = check_model(settings.engine if model or not engine else "auto", Path(settings.model), lang)
        if settings.engine not in ("auto", found.engine):
            return replace(settings, model="")  # the flag outranks a saved folder for the other engine
    return settings


def listener_opener(
    settings: Settings, lang: str, post: Post | None = None, interpreter: Interpreter | None = None
) -> Callable[[str], Listener]:
    """Fetch the model for `lang` now, while a progress bar can be seen, and return what opens a listener.

    Raises HostError if there is no model to be had. A listener is closed by whoever opens it.
    Without an `interpreter`, it understands only the templates.
    """
    from voice_host.hearing.engines.choice import choose, open_recogniser

    model = Path(settings.model) if settings.model else None
    first = choose(settings.engine, model, lang)
    if first.second_best and post:
        post(Notice(line("engines-second-best")))

    def open_listener(language: str) -> Listener:
        choice = first if language == lang else choose(settings.engine, model, language)
        recogniser = open_recogniser(choice, language, settings.words)
        # Imported only now, so that they load while the model does.
        from voice_host.hearing.endpointing import Listener
        from voice_host.language.interpreter import Interpreter

        return Listener(recogniser, interpreter or Interpreter(language, settings.words))

    return open_listener


def interpreter_for(settings: Settings, lang: str) -> Interpreter:
    """For a command that hosts no game. If the sentence model cannot be had, it says so on stderr and goes on."""
    from voice_host.language.classifier.model import open_classifier
    from voice_host.language.interpreter import Interpreter
    from voice_host.models import ModelError

    classifier = None
    try:
        classifier = open_classifier(fetch=True)
    except ModelError as error:
        click.echo(f"{error} Until then only set phrases are understood.", err=True)
    return Interpreter(lang, settings.words, classifier)
