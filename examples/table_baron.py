"""Run the Baron at a real table: type what you do, draw and roll, and read what it does.

Type an action's text, the die as "3", or a Logic card as "highest factory laboratory residence
fewest". An empty line leaves a draw to this program, and "undo" takes the last entry back.
"""

import random

import nucleum

PREFIXES = {"roll": "roll ", "draw_logic": "draw logic "}


def enter(game: nucleum.Game, line: str) -> None:
    if line == "undo":
        game.undo()
    elif not line and game.current_player == nucleum.CHANCE:
        outcomes, probabilities = zip(*game.chance_outcomes(), strict=True)
        game.apply(random.choices(outcomes, probabilities)[0])
        print(game.action_text(game.history[-1]))
    else:
        prefix = PREFIXES.get(game.describe(game.legal_actions()[0]).kind, "")
        game.apply(prefix + line.removeprefix(prefix))


game = nucleum.Game(players=1, chance="explicit")
while not game.is_over:
    kind = game.describe(game.legal_actions()[0]).kind
    try:
        line = input(f"{kind if game.current_player == nucleum.CHANCE else 'you'}> ").strip()
        enter(game, line)
    except nucleum.IllegalAction as error:
        print(error)
        continue
    except EOFError:
        break
    for step in game.baron_log():
        if step.after == len(game.history):
            print(step)
print("Scores:", game.scores())
