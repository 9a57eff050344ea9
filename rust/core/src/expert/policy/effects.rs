//! The terms of tiles, effects, Contracts and the other choices that do not lie on the map.

use super::terms::{Decision, Description, Kind, terms};
use crate::{
    action::Split,
    expert::{
        features::Powers,
        summary::{ACHIEVEMENTS, COUNTED, EffectSummary, Kind::*, counted},
    },
    ids::{self, ContractSpace, Effect, Id, Set, Tile},
    rules::ContractDeck,
    state::{Market, Step, Task},
};

impl Decision<'_> {
    /// The main actions of these tiles, as bits.
    pub fn actions_of(&self, tiles: Set<Tile>) -> u8 {
        tiles.iter().fold(0, |bits, tile| bits | self.rules.tiles[tile].actions)
    }

    /// What Greedy expects of an effect now, in VP; 0 if it is impossible.
    pub fn worth_now(&self, effect: Effect) -> f32 {
        self.heuristic.quick_effect(effect).clamp(0.0, 40.0)
    }

    /// The effects that the seat can still resolve in the step under way.
    pub fn effects_left(&self) -> EffectSummary {
        let mut sum = EffectSummary::default();
        if let Some(Step::Actions { effects, .. }) = self.state.pending.last() {
            effects.iter().for_each(|effect| sum += self.summaries.effects[effect].summary);
        }
        sum
    }

    fn wild_halves(&self, tile: Tile) -> u8 {
        self.summaries.wild_halves.iter().map(|tiles| u8::from(tiles.contains(tile))).sum()
    }

    pub fn tile(&self, kind: Kind, tile: Tile) -> Description {
        let (face, summary) = (&self.rules.tiles[tile], self.summaries.tiles[tile].summary);
        let (mut halves, mut by_action) = ([0.0; 2], [0f32; 5]);
        for (worth, &half) in halves.iter_mut().zip(&face.effects) {
            *worth = self.worth_now(half);
            if let Some(action) = self.rules.effects[half].main_action() {
                by_action[action] = by_action[action].max(*worth);
            }
        }
        let (pool, owned) = (self.me.pool - Set::of(tile), self.me.played);
        let last = [pool, pool | owned].map(|others| face.actions & !self.actions_of(others));
        terms!(
            kind,
            summary.actions(),
            by_action => 10.0,
            [halves[0].min(halves[1]), self.heuristic.objectives().ready] => 10.0,
            halves.map(|worth| worth == 0.0),
            [summary[Discount], summary[Electricity], summary[Thaler], summary[Workers]],
            [summary[Achievements], summary[Uranium], summary[Income] + summary[VpIncome]],
            last.map(u8::count_ones),
            [self.wild_halves(tile), face.chaining.into()],
        )
    }

    pub fn buy(&self, mut task: Market, tile: Tile) -> Description {
        let (before, first) = (task.cost(self.state, self.rules), task.tiles[0]);
        task.tiles[usize::from(first.is_some())] = Some(tile);
        let (cost, summary) =
            (task.cost(self.state, self.rules), self.summaries.tiles[tile].summary);
        let (pool, face) = (self.me.pool | first.into_iter().collect(), &self.rules.tiles[tile]);
        let new = [pool, pool | self.me.played].map(|held| face.actions & !self.actions_of(held));
        terms!(
            Kind::Buy,
            summary.actions(),
            [summary[Discount], summary[Electricity], summary[Transport], summary[Vp]],
            summary.resources(),
            new.map(u8::count_ones),
            [cost - before, cost.saturating_sub(self.me.thaler)] => 2.0,
            [self.wild_halves(tile), first.is_some().into(), face.chaining.into()],
            [self.rules.terms[task.effect].railway],
            [self.effects_left()[Urbanize], self.effects_left()[Energize]],
        )
    }

    pub fn effect(&self, effect: Effect, with_patron: bool) -> Description {
        let summary = self.summaries.effects[effect].summary;
        let others = self.effects_left() + summary * -1.0;
        let is_action = self.rules.effects[effect].is_action();
        terms!(
            if is_action { Kind::DoAction } else { Kind::DoOther },
            summary.0,
            others.actions().map(|count| count > 0.0),
            [others.worth() > 0.0, with_patron, self.can_fulfill()],
            [self.rules.effects[effect].fixed_gain().is_some()],
        )
    }

    fn can_fulfill(&self) -> bool {
        let open = matches!(self.state.pending.last(), Some(Step::Actions { window: Some(_), .. }));
        open && !self.state.contract_fulfilled && self.heuristic.objectives().ready > 0.0
    }

    pub fn done(&self) -> Description {
        let (task, left) = (self.state.task, self.effects_left());
        let step = self.state.pending.last().filter(|_| task.is_none());
        terms!(
            Kind::Done,
            left.actions().map(|count| count > 0.0 && task.is_none()),
            left.actions().map(|count| count > 0.0 && task.is_some()),
            [left.worth()] => 5.0,
            [
                matches!(task, Some(Task::Market(_))),
                matches!(task, Some(Task::Energize(_))),
                matches!(step, Some(Step::Actions { .. })),
                matches!(step, Some(Step::Railway { .. })),
                matches!(step, Some(Step::Follower { .. })),
                matches!(step, Some(Step::EnergizeNew { .. })),
                matches!(step, Some(Step::Patron { .. })),
                matches!(step, Some(Step::FreeActions { .. })),
                task.is_none() && self.can_fulfill(),
            ],
        )
    }

    pub fn recharge(&self, potential: u8) -> Description {
        terms!(
            Kind::Recharge,
            self.me.income_due(self.rules, potential) => 5.0,
            [potential, self.me.slots_filled] => 3.0,
            [self.me.pool.len()] => 3.0,
        )
    }

    pub fn contract(&self, kind: Kind, contract: ids::Contract) -> Description {
        let (face, reward) = (&self.rules.contracts[contract], self.summaries.contracts[contract]);
        let (asks, missing) =
            (counted(&face.needs.count), self.state.missing_for(self.rules, self.me, contract));
        let steps = if asks == ACHIEVEMENTS { missing.div_ceil(4) } else { missing }.min(6);
        let share = 2.0 / (2.0 + (steps * steps) as f32);
        let (summary, left) = (reward.summary, self.effects_left());
        terms!(
            kind,
            std::array::from_fn::<_, { COUNTED.len() }, _>(|counts| counts == asks),
            [steps == 0, steps == 1, face.deck == ContractDeck::Purple],
            [steps] => 3.0,
            [reward.worth, share * reward.worth, summary[Vp]] => 5.0,
            [summary[Technology], share * summary[Technology]] => 2.0,
            [summary[Thaler], summary[Workers], summary[Achievements]] => 2.0,
            [summary[Income] + summary[VpIncome], summary[Uranium]],
            [left.worth() > 0.0, self.state.contract_fulfilled],
        )
    }

    pub fn space(&self, space: ContractSpace) -> Description {
        let reward = self.rules.player_board.contract_rewards[space.index()];
        terms!(
            Kind::Space,
            self.summaries.effects[reward].summary.0,
            self.effects_left().actions(),
            [self.me.contracts[space.index()].is_some()],
        )
    }

    pub fn advance(&self, split: Split) -> Description {
        let (tracks, steps) = (&self.rules.player_board.income, split.steps());
        let before = self.me.income.map(usize::from);
        let last = usize::from(tracks.last_step());
        let after = [0, 1, 2].map(|track| (before[track] + usize::from(steps[track])).min(last));
        let gain = |values: &[u8], track: usize| {
            f32::from(values[after[track]]) - f32::from(values[before[track]])
        };
        terms!(
            Kind::Advance,
            steps,
            [gain(&tracks.thaler, 0), gain(&tracks.workers, 1), gain(&tracks.vp, 2)],
            [gain(&tracks.thaler_track_vp, 0) + gain(&tracks.worker_track_vp, 1)],
            [0, 1, 2].map(|track| gain(&tracks.final_bonus, track)) => 3.0,
            [0, 1, 2].map(|track| before[track] + usize::from(steps[track]) - after[track]),
            [0, 1, 2].map(|track| before[track] * usize::from(steps[track])) => 6.0,
        )
    }

    pub fn unlock(&self, technology: ids::Technology) -> Description {
        let (face, mut powers) = (&self.rules.technologies[technology], Powers::default());
        face.powers.iter().for_each(|power| powers.add(self.summaries, power));
        let (now, lasting) = (powers.immediate, powers.modifiers);
        let switches = lasting.switches().into_iter().filter(|&on| on).count();
        let amounts: u32 = lasting.amounts().into_iter().map(u32::from).sum();
        terms!(
            Kind::Unlock,
            [face.level == 1, face.level == 2, face.level == 3],
            now.actions(),
            [now.worth(), face.immediate().map_or(0.0, |effect| self.worth_now(effect))] => 8.0,
            powers.occasions => 2.0,
            [powers.triggered[Vp], powers.triggered[Achievements], powers.triggered[Thaler]],
            [switches as u32, amounts, lasting.electricity.into()],
            [lasting.electricity_per_uranium, lasting.urbanize_discount],
            [powers.goals.iter().sum::<f32>()] => 15.0,
        )
    }

    pub fn marker(&self, value: u8) -> Description {
        let side = &self.rules.side_board;
        let Some(space) = side.space(value) else { return terms!(Kind::Marker, [true]) };
        let (met, times) =
            (self.heuristic.objectives().milestones_met[space.segment], space.tier + 1);
        let rivals = self.rules.clockwise(self.seat).skip(1);
        let highest = rivals.flat_map(|rival| self.state[rival].markers).max().unwrap_or(0);
        let counts = self.state.board.milestones[space.segment]
            .map(|tile| counted(&self.rules.milestones[tile].count));
        terms!(
            Kind::Marker,
            [false, self.state.board.segment_nucleums[space.segment], value > highest],
            [0, 1, 2, 3].map(|segment| segment == space.segment),
            std::array::from_fn::<_, { COUNTED.len() }, _>(|kind| Some(kind) == counts),
            [met, times as f32] => 3.0,
            [met * times as f32, value.into(), (self.me.achievements - u32::from(value)).min(30) as f32] => 10.0,
            [side.space(value + 1).is_some_and(|next| next.tier == space.tier && next.segment == space.segment)
                && u32::from(value) < self.me.achievements],
        )
    }
}
