"""Setting up: what every game starts with, then the draws."""

from functools import partial
from operator import setitem

from nucleum.editions.options import Options
from nucleum.oracle.box import Box
from nucleum.oracle.buildings import empty_urban_sites, sites_for
from nucleum.oracle.decisions import Decision, Draw, Stream, one_move_each
from nucleum.oracle.industrialize import empty_industry_sites
from nucleum.oracle.market import draw_tile, put_on_market
from nucleum.oracle.picking import continue_picking, take_experiment
from nucleum.oracle.stacks import draw_contract
from nucleum.oracle.state import Baron, Board, Built, Player, Solo, State, Wagons
from nucleum.oracle.steps import BaronJob, PlaceMiningRubble, PlaceNeutral, PlaceRubble, Step
from nucleum.rules.terms import GOLD, INITIAL, PURPLE_DECK, SILVER

OFFER = (SILVER, SILVER, GOLD, GOLD)
SETUP_CARDS = 4


def new_state(box: Box, options: Options) -> State:
    """The table before anything is drawn."""
    ruleset = box.ruleset
    setup, side = ruleset.setup, ruleset.side_board
    players = [
        Player(
            thaler=setup.thaler,
            workers=setup.beginner_workers if options.beginner else setup.workers,
            contracts=[[] for _ in ruleset.player_board.contract_rewards],
        )
        for _ in range(options.players)
    ]
    players += [
        Player(thaler=0, workers=0, contracts=[[] for _ in players[0].contracts], baron=Baron())
        for _ in range(options.barons)
    ]
    board = Board(
        market=[None for _ in side.market_prices],
        offer=[None for _ in OFFER],
        purple=[None for _ in side.purple_groups],
        milestones=[None for _ in side.segments],
        segment_nucleums=[segment.nucleum for segment in side.segments],
        coal={area.name: Wagons(area.wagons) for area in ruleset.map.coal_areas},
        industry_rubble={site.name for site in ruleset.map.industry_sites if site.rubble},
        nucleums={plant.city for plant in ruleset.map.plants if plant.nucleum},
    )
    state = State(box, options, players, board, solo=Solo() if options.barons else None)
    if isinstance(options.experiments, tuple):
        for seat, name in enumerate(options.experiments):
            take_experiment(state, seat, name)
    return state


def continue_setup(state: State) -> Decision | Draw | None:
    """The first part of the setup that is not yet done."""
    board = state.board
    if None in board.market:
        return draw_tile(state, partial(put_on_market, state))
    for player in state.players:
        if not player.contracts[-1] and not player.baron:
            return draw_contract(state, INITIAL, player.contracts[-1].append)
    for slot, group in enumerate(state.ruleset.side_board.purple_groups):
        if board.purple[slot] is None:
            return draw_contract(state, PURPLE_DECK, partial(setitem, board.purple, slot), group)
    for slot, deck in enumerate(OFFER):
        if board.offer[slot] is None:
            return draw_contract(state, deck, partial(setitem, board.offer, slot))
    if None in board.milestones:
        return _draw_milestone(state)
    if len(board.setup_cards) < SETUP_CARDS:
        return _draw_setup_card(state)
    if stop := continue_picking(state):
        return stop
    for seat, player in enumerate(state.players):
        if player.baron and not player.baron.queue:
            state.push(BaronJob(seat, "setup"))
            return None
    if state.solo:
        state.solo.first_mining_rubble = None
    board.setup_cards.clear()
    board.experiments.clear()
    board.passed.clear()
    state.phase = "play"
    state.tell("turn", state.turn_player)
    return None


def _draw_milestone(state: State) -> Draw:
    segments = state.board.milestones

    def deal(name: str) -> None:
        segments[segments.index(None)] = name

    unused = [name for name in state.box.milestones if name not in segments]
    return Draw(Stream.MILESTONES, one_move_each("draw milestone", unused, deal))


def _draw_setup_card(state: State) -> Draw:
    drawn = state.board.setup_cards

    def deal(name: str) -> None:
        card = state.box.setup_cards[name]
        steps: list[Step] = [PlaceNeutral(card.neutral)] if card.neutral else []
        if not drawn:
            state.board.nucleums.add(card.nucleum)
            steps.append(PlaceRubble(name))
        drawn.add(name)
        state.push(*steps)

    unused = [name for name in state.box.setup_cards if name not in drawn]
    return Draw(Stream.SETUP_CARDS, one_move_each("draw card", unused, deal))


def place_neutral(state: State, step: PlaceNeutral) -> Draw | None:
    used = {built.building.name for built in state.board.neutral}
    sites = {
        name: sites_for(state, building, {step.city})
        for name, building in state.box.buildings.items()
        if building.level == 0 and name not in used
    }

    def deal(name: str) -> None:
        state.drop_step()
        site = min(sites[name], key=lambda site: not site.red)
        state.board.neutral.append(Built(state.box.buildings[name], site))

    if fitting := [name for name in sites if sites[name]]:
        return Draw(Stream.NEUTRAL_BUILDINGS, one_move_each("draw", fitting, deal))
    state.drop_step()
    return None


def place_rubble(state: State, step: PlaceRubble) -> None:
    state.drop_step()
    card, rubble = state.box.setup_cards[step.card], state.board.urban_rubble
    for city in card.urban_rubble:
        sites = empty_urban_sites(state, {city})
        if sites and len(rubble) < state.ruleset.setup.urban_rubble:
            rubble.add(min(sites, key=lambda site: (not site.red, len(site.icons) != 1)).name)
    for city in card.coal_mine_rubble:
        if coal_mines := empty_industry_sites(state, "coal_mine", {city}):
            state.board.industry_rubble.add(coal_mines[0].name)
    state.board.neutral_boats += card.boats
    state.push(*map(PlaceMiningRubble, card.mining_rubble))


def place_mining_rubble(state: State, step: PlaceMiningRubble) -> Draw | None:
    rubble = state.board.industry_rubble

    def cover(site: str) -> None:
        state.drop_step()
        rubble.add(site)
        if state.solo and state.solo.first_mining_rubble is None:
            state.solo.first_mining_rubble = site

    used = sum(state.box.industry_sites[site].piece == "mine" for site in rubble)
    sites = empty_industry_sites(state, "mine", {step.city})
    if not sites or used >= state.ruleset.setup.mining_rubble:
        state.drop_step()
        return None
    poorest = min((site.bonus, not site.red) for site in sites)
    tied = [site.name for site in sites if (site.bonus, not site.red) == poorest]
    if len(tied) > 1:
        return Draw(Stream.RUBBLE, one_move_each("rubble", tied, cover))
    cover(tied[0])
    return None
