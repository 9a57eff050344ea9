//! Placing a railway: spaces, colour matches and the inauguration.

use super::{RED_COST, gain::VP_TRACK, not_listed, payment::Cost, task::Procedure};
use crate::{
    action::{Action, Choices, Placement},
    ids::{Effect, Id, Link, Seat, Set, Space, Tile},
    rules::{Color, Event, MAX_SEATS, Rules},
    state::{Cause, EventKind, FulfillWindow, Menu, Player, Railway, State, Step},
};

impl Railway {
    pub(super) fn new(seat: Seat, tile: Tile) -> Self {
        Self { seat, tile, space: None, reversed: false, long: false }
    }

    pub(super) fn on_long_link(seat: Seat, tile: Tile) -> Self {
        Self { long: true, ..Self::new(seat, tile) }
    }

    #[inline]
    fn spaces(&self, state: &State, rules: &Rules) -> Set<Space> {
        let spaces = state.railway_spaces(rules, &state[self.seat]);
        if self.long { spaces & rules.map.long_spaces } else { spaces }
    }
}

/// Doubles each space's bit, since a placement has one code for each way round.
#[inline]
fn both_ways(spaces: Set<Space>) -> u128 {
    let spread = |half: u32| {
        let steps = [
            (16, 0x0000_FFFF_0000_FFFF),
            (8, 0x00FF_00FF_00FF_00FF),
            (4, 0x0F0F_0F0F_0F0F_0F0F),
            (2, 0x3333_3333_3333_3333),
            (1, 0x5555_5555_5555_5555),
        ];
        3 * steps
            .into_iter()
            .fold(u64::from(half), |bits, (shift, mask)| (bits | bits << shift) & mask)
    };
    u128::from(spread((spaces.0 >> 32) as u32)) << 64 | u128::from(spread(spaces.0 as u32))
}

fn cost(red: bool) -> Cost {
    Cost { thaler: RED_COST * u32::from(red), workers: 1 }
}

impl Procedure for Railway {
    const CAUSE: Cause = Cause::Railway;

    fn ask(&mut self, state: &State, rules: &Rules, legal: &mut Choices) -> Option<Cost> {
        if let Some(space) = self.space {
            return Some(cost(rules.map.red_spaces.contains(space)));
        }
        legal.add_bits(
            Action::Lay((Space::new(0), false).into()),
            both_ways(self.spaces(state, rules)),
        );
        None
    }

    fn choose(&mut self, _: &Rules, action: Action) {
        let Action::Lay(placement) = action else { not_listed(action) };
        (self.space, self.reversed) = (Some(placement.space()), placement.reversed());
    }

    fn carry_out(self, state: &mut State, rules: &Rules, _: Cost) {
        let (seat, space) = (self.seat, self.space.expect("every choice is made"));
        state.lay_railway(rules, seat, self.tile, (space, self.reversed).into());
        let red = rules.map.red_spaces.contains(space);
        state.push_triggers(
            rules,
            seat,
            [(Event::RailwayPlaced, true), (Event::RailwayPlacedOnRed, red)],
        );
        state.push_effects(seat, rules.map.spaces[space].reward.into_iter());
    }

    fn can_finish(&self, state: &State, rules: &Rules) -> bool {
        state.railway_tiles(rules, self.seat).contains(self.tile)
            && self.spaces(state, rules).allows(self.space)
            && (self.space.is_some() || !self.reversed)
    }
}

/// One half of a railway.
pub(crate) struct Half {
    pub owner: Seat,
    pub effect: Effect,
    pub color: Color,
}

impl State {
    /// The spaces that are next to a city or a tile, empty or not.
    #[inline]
    pub(crate) fn supported_spaces(&self, rules: &Rules) -> Set<Space> {
        let laid = self.board.laid.0;
        rules.map.end_spaces | rules.map.middle_spaces & Set(laid << 1 | laid >> 1)
    }

    #[inline]
    pub(crate) fn railway_spaces(&self, rules: &Rules, player: &Player) -> Set<Space> {
        let means = player.means();
        let too_dear = rules.map.red_spaces.only_if(!means.cover(cost(true)));
        (self.supported_spaces(rules) - self.board.laid - too_dear)
            .only_if(means.cover(cost(false)))
    }

    /// Whether the deck has a tile that the player could place on a long link.
    pub(super) fn can_draw_railway(&self, rules: &Rules, player: &Player) -> bool {
        !self.stock.drawable_tiles(rules).is_empty()
            && self.railway_spaces(rules, player).meets(rules.map.long_spaces)
    }

    /// Whether a drawn tile could be placed on a long link, with a Worker that must come from the
    /// reserve.
    pub(super) fn can_draw_railway_with_worker(&self, rules: &Rules, mut player: Player) -> bool {
        let in_reserve = player.reserve > 0;
        player.gain_workers(1);
        in_reserve && self.can_draw_railway(rules, &player)
    }

    /// The tiles that the seat can place now.
    #[inline]
    pub(super) fn railway_tiles(&self, rules: &Rules, seat: Seat) -> Set<Tile> {
        let tiles = self[seat].pool & rules.decks.railway_tiles;
        tiles.only_if(!self.railway_spaces(rules, &self[seat]).is_empty())
    }

    /// The half on this space that faces the link's first city (side 0) or its second (side 1).
    pub(crate) fn half(&self, rules: &Rules, space: Space, side: usize) -> Option<Half> {
        let face = &rules.tiles[self.board.railways[space.index()]?];
        let owner = self.railway_owner(space)?;
        let index = side ^ usize::from(self.board.reversed.contains(space));
        let color =
            if self[owner].modifiers.wild_railways() { Color::Wild } else { face.colors[index] };
        Some(Half { owner, effect: face.effects[index], color })
    }

    /// Places the tile and queues what it earns. The seat has paid its Worker, who stays on the
    /// tile.
    #[inline]
    pub(crate) fn lay_railway(&mut self, rules: &Rules, seat: Seat, tile: Tile, at: Placement) {
        self[seat].reserve -= 1;
        self[seat].pool.remove(tile);
        let link = rules.map.spaces[at.space()].link;
        if self.put_railway(rules, seat, tile, at) && rules.map.links[link].inauguration > 0 {
            self.pending.push(Step::Inauguration { seat, link });
        }
        self.push_matches(rules, seat, at.space());
    }

    fn push_matches(&mut self, rules: &Rules, placer: Seat, space: Space) {
        let link = &rules.map.links[rules.map.spaces[space].link];
        let (mut new, mut older) = (Menu::EMPTY, [Menu::EMPTY; MAX_SEATS]);
        let beside = [Set::of(space).0 >> 1, Set::of(space).0 << 1];
        for (side, beside) in beside.into_iter().enumerate() {
            let own = self.half(rules, space, side).expect("the tile was just placed");
            match (link.spaces & Set(beside)).first() {
                None if own.color.matches(rules.map.cities[link.between[side]].color) => {
                    new.insert(own.effect)
                }
                None => {}
                Some(next) => {
                    if let Some(other) = self.half(rules, next, 1 - side)
                        && own.color.matches(other.color)
                    {
                        new.insert(own.effect);
                        older[other.owner.index()].insert(other.effect);
                    }
                }
            }
        }
        for seat in rules.clockwise(placer).rev() {
            let (effects, window) =
                (older[seat.index()], (seat == placer).then_some(FulfillWindow::Railway));
            if rules.is_baron(seat) {
                // A Baron resolves all of its matches in one step.
                let effects: Menu<4> =
                    effects.iter().chain(new.iter().filter(|_| seat == placer)).collect();
                self.pending
                    .extend((!effects.is_empty()).then_some(Step::BaronActions { seat, effects }));
            } else if !effects.is_empty() {
                self.pending.push(Step::Actions { seat, effects, window });
            }
        }
        if !rules.is_baron(placer) {
            let window = Some(FulfillWindow::Railway);
            self.pending.push(Step::Actions { seat: placer, effects: new, window });
        }
    }

    pub(super) fn inaugurate(&mut self, rules: &Rules, placer: Seat, link: Link) {
        self.tell(Some(placer), || EventKind::Inauguration { subject: link });
        let face = &rules.map.links[link];
        for seat in rules.clockwise(placer) {
            let tiles = (self[seat].railways & face.spaces).len();
            let shares = if face.per_tile { tiles } else { tiles.min(1) };
            let steps = shares * u32::from(face.inauguration);
            if rules.is_baron(seat) {
                self.gain_vp(
                    rules,
                    seat,
                    steps * u32::from(rules.solo().inauguration_vp),
                    Cause::Inauguration,
                );
            } else {
                self.advance_income(rules, seat, VP_TRACK, steps);
            }
        }
    }
}
