"""What a program can use of the installed Keybone, as one-line facts.

Each release keeps its list, so a fact's wording must never change. New kinds can be added.
"""

import dataclasses
import inspect
import json
import random
import re
import tempfile
from contextlib import closing
from typing import Literal, get_args, get_origin

import typer
from fastapi.routing import iter_route_contexts
from starlette.routing import WebSocketRoute

import keybone
from keybone import bots, coach, record, rl
from keybone.cli.main import app as cli
from keybone.game import VARIANTS
from keybone.server.app import create_app
from keybone.server.settings import Limits
from keybone.store.database import Database
from tests.released import served

REQUIRES = " requires "
PRIVATE = {"keybone.Rules.variant", "keybone.Rules.dealing"}


def facts():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(f"sqlite:///{folder}/keybone.db")) as database,
    ):
        app = create_app(database)
        return sorted({*_library(), *_reached(), *_commands(), *_routes(app), *served.facts(app)})


def breaches(kept, now):
    """How `now` would fail a program that was written against `kept`.

    Facts may come but not go. For requirements it is the reverse, unless what has one is new too.
    """
    kept, now = set(kept), set(now)
    gone = [f"gone: {fact}" for fact in kept - now if REQUIRES not in fact]
    stricter = [f"new: {fact}" for fact in now - kept if fact.partition(REQUIRES)[0] in kept]
    return sorted(gone + stricter)


def _library():
    for module in (keybone, record, bots, coach, rl):
        for name in module.__all__:
            yield from _object(f"{module.__name__}.{name}", getattr(module, name))


def _object(name, value):
    yield name
    # The coach's classes are only ever given out, so they may gain fields.
    is_answer = isinstance(value, type) and name.startswith("keybone.coach.")
    if callable(value) and not is_answer:
        yield from _call(f"{name}()", value)
    if isinstance(value, tuple):
        yield from (f"{name} has {item!r}" for item in value)
    if isinstance(value, type):
        yield from _class(name, value)


def _class(name, cls):
    if issubclass(cls, Exception):
        bases = (base for base in cls.__mro__[1:] if not issubclass(Exception, base))
        yield from (f"{name} is a kind of {base.__name__}" for base in bases)
    if issubclass(cls, tuple):
        yield f"{name} unpacks as {', '.join(cls._fields)}"
    for base in cls.__mro__:
        if base.__module__.startswith("keybone"):
            for member in (*vars(base), *inspect.get_annotations(base)):
                if not member.startswith("_") and f"{name}.{member}" not in PRIVATE:
                    yield from _object(f"{name}.{member}", getattr(cls, member, None))


def _call(name, function):
    yield name
    parameters = (p for p in inspect.signature(function).parameters.values() if p.name != "self")
    for position, each in enumerate(parameters, 1):
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"{name} argument {position} is {each.name}"
        if each.kind in (each.KEYWORD_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"{name} takes the keyword {each.name}"
        if each.default is not each.empty:
            yield f"{name} {each.name} defaults to {each.default!r}"
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield name + REQUIRES + each.name


def _reached():
    """What the docs name, and no `__all__` leads to."""
    match = keybone.Match(keybone.Rules("chiva")).add_result("won", 0).deal(random.Random(1))
    match = match.play(match.legal_moves()[0])
    by_points = keybone.Match(keybone.Rules("quinientos")).add_result("out", 0, points=9)
    for name, value, members in (
        ("Match.standing", match.standing, "hands score worth poser winners losers"),
        ("Match.last", match.last, "result before after hand"),
        ("Match.hand", match.hand, "deal moves"),
        ("Match.hand.deal", match.hand.deal, "racks boneyard"),
        ("Result.sum", by_points.last.result.sum, "pips premio bonus"),
        ("Match", match, "_repr_svg_"),
        ("View", match.view(0), "_repr_svg_"),
        ("KeyboneError", keybone.KeyboneError("code", "message"), "code params"),
        ("rl.env().unwrapped", rl.env().unwrapped, "view"),
    ):
        yield from (f"keybone.{name}.{each}" for each in members.split() if hasattr(value, each))
    yield f"keybone.Match.hand.moves[] unpacks as {', '.join(match.hand.moves[0]._fields)}"
    for row in VARIANTS.values():
        for rule in (*row.house, *(["target=N"] if row.target else [])):
            yield f"keybone.Rules({row.name!r}) takes the house rule {rule}"


def _commands():
    group = typer.main.get_command(cli)
    yield from _command("$ keybone", group)
    yield from (f"$ keybone {flag}" for flag in group.context_settings["help_option_names"])
    for name, command in group.commands.items():
        yield from _command(f"$ keybone {name}", command)
    for limit in dataclasses.fields(Limits):
        yield f"$ keybone serve --limit takes {limit.name.replace('_', '-')}"


def _command(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            words = [f"argument {arguments.index(each) + 1}"]
        else:
            words = each.opts + each.secondary_opts
        for word in words:
            yield from _parameter(f"{name} {word}", each)
            if each.required:
                yield name + REQUIRES + word


def _parameter(name, parameter):
    yield f"{name} is a switch" if getattr(parameter, "is_flag", False) else f"{name} has a value"
    if parameter.multiple or parameter.nargs == -1:
        yield f"{name} repeats"
    if parameter.default is not None:
        yield f"{name} defaults to {parameter.default!r}"
    if parameter.envvar:
        yield f"{name} is also {parameter.envvar}"
    if get_origin(annotation := parameter.type_descriptor.annotation) is Literal:
        yield from (f"{name} takes {choice}" for choice in get_args(annotation))


def _routes(app):
    description = app.openapi()
    schemas = description["components"]["schemas"]
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            name = f"{method.upper()} {_unnamed(path)}"
            yield from _operation(name, operation, schemas)
            yield from _credentials(name, operation, description["components"]["securitySchemes"])
    for route in iter_route_contexts(app.routes):
        if isinstance(route.original_route, WebSocketRoute):
            yield f"WebSocket {_unnamed(route.path)}"


def _unnamed(path):
    """No client sees what a path's parameters are called."""
    return re.sub(r"{\w+}", "ID", path)


def _credentials(name, operation, schemes):
    for scheme in (schemes[each] for choice in operation.get("security", ()) for each in choice):
        way = f"the {scheme['in']} {scheme['name']}" if "in" in scheme else scheme["scheme"]
        yield f"{name} knows its caller by {way}"


def _operation(name, operation, schemas):
    yield name
    if {} not in operation.get("security", [{}]):
        yield f"{name}{REQUIRES}a token"
    for each in operation.get("parameters", ()):
        if each["in"] != "path":
            parameter = f"{each['in']}.{each['name']}"
            shape = _shape(f"{name} {parameter}", each["schema"], schemas, sent=True)
            yield from (fact for fact in shape if not fact.endswith(": null"))  # no URL can say it
            if each["required"]:
                yield name + REQUIRES + parameter
    body = operation.get("requestBody", {})
    if body.get("required"):
        yield f"{name}{REQUIRES}a body"
    for media, content in body.get("content", {}).items():
        yield f"{name} takes {media}"
        yield from _shape(f"{name} body", content["schema"], schemas, sent=True)
    for status, reply in operation["responses"].items():
        for media, content in reply.get("content", {}).items():
            if status.startswith("2"):
                yield f"{name} gives {status} {media}"
            path = f"{name} reply" if status.startswith("2") else "HTTP error"
            yield from _shape(path, content.get("schema", {}), schemas, sent=False)


def _shape(path, schema, schemas, sent):
    """Each field by its JSON path, since no client sees a schema's name. `sent`: by a client."""
    if sent and "default" in schema:
        yield f"{path} defaults to {json.dumps(schema['default'])}"
    if "$ref" in schema:
        schema = schemas[schema["$ref"].rpartition("/")[2]]
    if choice := schema.get("discriminator"):
        for tag, ref in choice["mapping"].items():
            variant = f"{path}({choice['propertyName']}={tag})"
            yield from _shape(variant, {"$ref": ref}, schemas, sent)
        return
    for option in schema.get("anyOf", ()):
        yield from _shape(path, option, schemas, sent)
    for field, inner in schema.get("properties", {}).items():
        # The path names the variant already, and two variants may share a schema.
        if f"({field}=" not in path.rpartition(".")[2]:
            yield from _shape(f"{path}.{field}", inner, schemas, sent)
    for index, inner in enumerate(schema.get("prefixItems", ())):
        yield from _shape(f"{path}[{index}]", inner, schemas, sent)
    if isinstance(values := schema.get("additionalProperties"), dict):
        yield from _shape(f"{path}.*", values, schemas, sent)
    if "items" in schema:
        yield from _shape(f"{path}[]", schema["items"], schemas, sent)
    if (kind := schema.get("type")) and (sent or kind != "null"):
        yield f"{path}: {kind}"
    if sent:
        yield from (f"{path}: {json.dumps(value)}" for value in schema.get("enum", ()))
        yield from (f"{path}: object{REQUIRES}{field}" for field in schema.get("required", ()))
