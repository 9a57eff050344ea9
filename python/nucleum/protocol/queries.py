"""Answers the requests that only look at a game."""

from typing import Any, assert_never

from nucleum.engine.game import Game
from nucleum.hosting.advice import analysis_data, review_data
from nucleum.hosting.energize import plan
from nucleum.hosting.faces import faces
from nucleum.hosting.picture import map_picture
from nucleum.hosting.previews import previews
from nucleum.hosting.refusals import refusals, refusals_after
from nucleum.hosting.steps import steps
from nucleum.hosting.trials import after
from nucleum.hosting.view import networks, progress, sources, view
from nucleum.protocol import requests as r
from nucleum.render.svg import to_svg
from nucleum.wording.glossary import glossary


def look(game: Game, request: r.Looking) -> dict[str, Any]:
    match request:
        case r.Components():
            return {"components": faces(game)}
        case r.View():
            return view(game)
        case r.Events():
            return {"events": game.events(request.since), "steps": steps(game, request.since)}
        case r.Log():
            return {"log": game.log(request.since)}
        case r.Previews():
            return {"previews": previews(after(game, request.actions))}
        case r.Reasons():
            return {"reasons": refusals_after(game, request.actions)}
        case r.WhyNot():
            reason = game.why_not(request.action)
            return {"reason": reason and refusals(game, [reason])[0]}
        case r.Progress():
            return progress(game)
        case r.Breakdown():
            return {"breakdown": game.score_breakdown(), "sources": sources(game)}
        case r.Networks():
            return {"networks": networks(game)}
        case r.Fuel():
            modifiers = {"electricity": request.electricity, "discount": request.discount}
            return {"options": game.energize_options(request.seat, **modifiers)}
        case r.Energize():
            return {"plan": plan(game, request.actions)}
        case r.ToText():
            return {"text": game.to_text(request.seat)}
        case r.RulesText():
            terms = glossary(game.edition, game.options).values()
            return {"text": game.rules_text(), "glossary": list(terms)}
        case r.Picture():
            return {"svg": to_svg(game, ids=True), "map": map_picture(game)}
        case r.Analyze():
            seed = r.read_seed(request.seed)
            return {"analysis": analysis_data(game, request.nodes, request.seconds, seed)}
        case r.Review():
            return {"turns": list(review_data(game, request.nodes, r.read_seed(request.seed)))}
        case _:
            assert_never(request)
