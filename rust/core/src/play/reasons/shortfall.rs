//! What a seat lacks, found by asking the legality tests again about a copy that has more.

use super::{Decision, Reason};
use crate::{
    action::{Action, Choices},
    state::{Player, State},
};

/// What a seat can be short of.
#[derive(Clone, Copy)]
pub(super) enum Need {
    Thaler,
    Workers,
    Vp,
    Achievements,
    TechnologyPoints,
    Potential,
    Electricity,
}

impl Need {
    /// More than anything costs.
    fn plenty(self) -> u32 {
        match self {
            Self::Thaler | Self::Vp | Self::Achievements => 4096,
            _ => 100,
        }
    }

    fn add(self, player: &mut Player, amount: u32) {
        let raise = |held: &mut u8| *held = held.saturating_add(amount as u8);
        match self {
            Self::Thaler => player.thaler += amount,
            Self::Workers => raise(&mut player.workers),
            Self::Vp => player.vp += amount,
            Self::Achievements => player.achievements += amount,
            Self::TechnologyPoints => raise(&mut player.technology_points),
            Self::Potential => raise(&mut player.potential),
            Self::Electricity => raise(&mut player.modifiers.electricity),
        }
    }

    fn reason(self, player: &Player, amount: u32) -> Reason {
        let has_cubes = player.cubes() > 0;
        match self {
            Self::Thaler => Reason::Thaler { amount, converts: has_cubes || player.workers > 0 },
            Self::Workers if amount > player.reserve.into() => Reason::WorkersOnMap,
            Self::Workers => Reason::Workers { amount, converts: has_cubes },
            Self::Vp => Reason::Vp { amount },
            Self::Achievements => Reason::Achievements { amount },
            Self::TechnologyPoints => Reason::TechnologyPoints { amount },
            Self::Potential => Reason::Potential { amount },
            Self::Electricity => Reason::Electricity { amount },
        }
    }
}

impl Decision<'_> {
    /// What the seat lacks for the action to be listed; None if having more would not help.
    pub(super) fn lacks_for(&self, action: Action, first: Option<Need>) -> Option<Reason> {
        self.lacks(first, |state| self.listed_in(*state).contains(action))
    }

    /// The first of `first`, Workers and Thaler without more of which `works` stays false, with
    /// the least amount that is enough beside plenty of the later ones.
    pub(super) fn lacks(
        &self,
        first: Option<Need>,
        works: impl Fn(&State) -> bool,
    ) -> Option<Reason> {
        let mut needs = first.into_iter().chain([Need::Workers, Need::Thaler]);
        while let Some(need) = needs.next() {
            let enough = |amount: u32| {
                let mut trial = *self.state;
                let player = &mut trial[self.seat];
                need.add(player, amount);
                if matches!(need, Need::Workers) {
                    player.reserve = player.reserve.saturating_sub(amount as u8);
                }
                needs.clone().for_each(|later| later.add(player, later.plenty()));
                works(&trial)
            };
            if !enough(0) {
                return least(need.plenty(), enough).map(|n| need.reason(self.player(), n));
            }
        }
        None
    }

    /// The choices of this decision, if it were made in that state.
    fn listed_in(&self, mut state: State) -> Choices {
        let mut legal = Choices::new();
        if state.task.is_some() {
            state.work_on_task(self.rules, &mut legal);
        } else if let Some(step) = state.next_step() {
            state.work_on_step(self.rules, step, &mut legal);
        } else {
            state.list_openings(self.rules, &mut legal);
        }
        legal
    }
}

/// The least amount from 1 to `most` that is enough, by bisection.
fn least(most: u32, enough: impl Fn(u32) -> bool) -> Option<u32> {
    let (mut low, mut high) = (0, Some(most).filter(|&most| enough(most))?);
    while high - low > 1 {
        let middle = low.midpoint(high);
        (low, high) = if enough(middle) { (low, middle) } else { (middle, high) };
    }
    Some(high)
}
